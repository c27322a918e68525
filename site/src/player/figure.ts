import { fetchPacked } from "../assets";
import { Copier } from "../clipboard";
import { button, iconButton } from "../controls";
import { h, Widget } from "../dom";
import { figureLink, onLink, type Source } from "../links/link";
import { engine } from "../python/engine";
import type { Day, Params } from "../python/protocol";
import type { Cell, Explanation, SceneData } from "../scene/data";
import { Scene } from "../scene/scene";
import { type Moment, Player } from "./player";

/** Written by builder/figures.py. */
interface FigureData extends Moment {
  src: string;
  /** Of the cell that the figure opens on. */
  explanation?: Explanation;
  explanations?: string;
  origin: Day & {
    scene: string;
    source: Source;
    text?: string;
    params: Params;
    frames: number[];
    panels: number[];
  };
}

type Explanations = Record<string, Explanation>;

/** A scene computed at build time, fetched when the reader scrolls near. */
export class Figure extends Widget {
  private readonly data: FigureData = JSON.parse(this.dataset.figure ?? "");
  private player?: Promise<Player | undefined>;
  private explanations?: Explanations;

  connectedCallback(): void {
    const figure = this.closest("figure");
    this.whenNear(() => this.open());
    onLink(this.alive, async (link) => {
      if (link.kind !== "figure" || link.figure !== figure?.id) return;
      // Those above must take their height before we scroll past them.
      const all = [...document.querySelectorAll<Figure>("paso-figure")];
      const above = all.slice(0, all.indexOf(this));
      await customElements.whenDefined("paso-figure");
      await Promise.all(above.map((other) => other.open()));
      (await this.open())?.goTo(link);
      figure.scrollIntoView({ block: "center" });
    });
  }

  private open(): Promise<Player | undefined> {
    this.player ??= this.build().catch(() => {
      this.player = undefined;
      const retry = button("Reintentar", () => this.open());
      const message = "No se ha podido descargar esta figura. ";
      this.replaceChildren(h("p", { class: "alert" }, message, retry));
      return undefined;
    });
    return this.player;
  }

  private async build(): Promise<Player> {
    const scene = new Scene(...(await fetchPacked<SceneData>(this.data.src)));
    const player = new Player(this.alive, {
      sliderName: "Momento de la figura",
      tallest: 400,
    });
    const copier = new Copier();
    const share = () => {
      const link = figureLink(this.closest("figure")?.id ?? "", player.moment);
      copier.copy(link, "Enlace copiado.");
    };
    player.tools.append(iconButton("link", "Enlace a esta figura", share));
    player.tools.parentElement?.after(copier.element);
    this.replaceChildren(player.element);
    player.load(scene, this.data, (...query) => this.explain(...query));
    return player;
  }

  private async explain(
    step: number,
    { panel, x, y }: Cell,
    signal: AbortSignal,
  ): Promise<Explanation | null> {
    const { cell, explanation, explanations, origin } = this.data;
    const isOpeningCell = cell?.panel === panel && cell.x === x && cell.y === y;
    if (explanation && isOpeningCell && step === this.data.step) {
      return explanation;
    }
    if (explanations && !this.explanations) {
      // If this fails, Python is asked instead, and says what is wrong.
      const fetched = fetchPacked<Explanations>(explanations).catch(() => []);
      [this.explanations] = await fetched;
    }
    const known = this.explanations?.[[step, panel, x, y].join()];
    if (known) return known;
    const { year, day, scene, params, source } = origin;
    if (source.kind === "generated" && origin.text === undefined) {
      const query = { year, day, ...source };
      origin.text = (await engine.ask("generate", query, { signal })).value;
    }
    const where = {
      frame: origin.frames[step] ?? 0,
      panel: origin.panels[panel] ?? 0,
    };
    const text = origin.text ?? "";
    const query = { year, day, scene, params, text, x, y, ...where };
    return (await engine.ask("explain", query, { signal })).value;
  }
}
