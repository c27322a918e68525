import { fetchPacked } from "../assets";
import { Copier } from "../clipboard";
import { button, iconButton } from "../controls";
import { h, Widget, whenNear } from "../dom";
import { figureLink, onLink, type Source } from "../links/link";
import { isReturning } from "../page/place";
import { engine } from "../python/engine";
import type { Day, Params } from "../python/protocol";
import type { Cell, Explanation, SceneData } from "../scene/data";
import { Scene } from "../scene/scene";
import { embedSnippet } from "./embed";
import { type Moment, Player } from "./player";

/** Written by builder/figures.py. */
interface FigureData extends Moment {
  /** The frame that it opens on, with its cells in base 64. */
  opening: [SceneData, string];
  /** Every frame, if it has more. */
  src?: string;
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

/**
 * A scene computed at build time. The page holds its opening frame, so it has
 * its true size, takes the focus and prints before anything is downloaded.
 */
export class Figure extends Widget {
  private readonly data: FigureData = JSON.parse(this.dataset.figure ?? "");
  private readonly player = new Player({
    sliderName: "Momento de la figura",
    tallest: 400,
  });
  private readonly alert = h("p", { class: "alert", role: "alert" });
  private explanations?: Explanations;

  connectedCallback(): void {
    const { player, data } = this;
    const figure = this.closest("figure") ?? this;
    const { id } = figure;
    const copier = new Copier();
    const share = () =>
      copier.copy(figureLink(id, player.moment), "Enlace copiado.");
    const embed = () =>
      copier.copy(embedSnippet(figure), "Copiado: pégalo en tu HTML.");
    player.tools.append(
      iconButton("link", "Enlace a esta figura", share),
      iconButton("embed", "Insertar esta figura en otra web", embed),
    );
    player.tools.parentElement?.after(copier.element, this.alert);
    this.append(player.element);
    player.load(this.opening(), data, (...query) => this.explain(...query));
    whenNear(this, () => this.download());
    onLink(this.alive, async (link) => {
      if (link.kind !== "figure" || link.figure !== id) return;
      const isArriving = !isReturning();
      await this.download();
      player.goTo(link);
      if (isArriving) figure.scrollIntoView({ block: "center" });
    });
  }

  private opening(): Scene {
    const { opening, origin, step } = this.data;
    const [scene, cells] = opening;
    const frames = origin.frames.map(() => "");
    frames.splice(step, 1, ...scene.frames);
    const bytes = Uint8Array.from(atob(cells), (byte) => byte.charCodeAt(0));
    return new Scene({ ...scene, frames }, bytes);
  }

  private async download(): Promise<void> {
    const { src } = this.data;
    if (!src) return;
    this.alert.replaceChildren();
    try {
      this.player.complete(new Scene(...(await fetchPacked<SceneData>(src))));
      this.data.src = undefined;
    } catch {
      this.alert.replaceChildren(
        "No se ha podido descargar el resto de esta figura. ",
        button("Reintentar", () => this.download()),
      );
    }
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
