import { Copier } from "../clipboard";
import { button } from "../controls";
import { h, Latest, prefersStillness } from "../dom";
import { deflate } from "../links/compression";
import {
  type LinkedInput,
  LONGEST_LINK,
  type Source,
  solverLink,
} from "../links/link";
import { type Moment, Player } from "../player/player";
import { engine } from "../python/engine";
import { asFailure } from "../python/failure";
import type { SceneQuery } from "../python/protocol";
import type { Scene } from "../scene/scene";
import { StatsTable } from "./stats-table";

/** What a scene was computed from. */
export interface Showing {
  part: number;
  query: SceneQuery;
  source?: Source;
}

/** The scene of the reader's run, with its figures and its link. */
export class Viewer {
  showing?: Showing;

  private readonly player: Player;
  private readonly stats: StatsTable;
  private readonly heading = h("p", { class: "kicker" });
  private readonly withInput = h("input", { type: "checkbox" });
  private readonly copier = new Copier();
  private readonly copying: Latest;

  constructor(
    private readonly root: HTMLElement,
    alive: AbortSignal,
  ) {
    this.copying = new Latest(alive);
    this.player = new Player(alive, { sliderName: "Paso", tallest: 600 });
    this.stats = new StatsTable((step) => this.player.transport.jump(step));
    this.player.onStep = () => this.stats.mark(this.player.moment.step);
    const sharing = h(
      "div",
      { class: "sharing" },
      button("Copiar enlace", () => this.copyLink()),
      h("label", {}, this.withInput, "Incluir mi entrada"),
      button("Copiar el estado", () => this.copyState()),
    );
    const { player, copier, stats } = this;
    root.append(
      this.heading,
      player.element,
      sharing,
      copier.element,
      stats.element,
    );
  }

  /** With a moment it opens paused there; otherwise it plays. */
  show(showing: Showing, scene: Scene, moment?: Moment): void {
    const { part, query } = showing;
    this.showing = showing;
    this.root.hidden = false;
    this.heading.textContent = `Parte ${part}, paso a paso`;
    if (scene.data.note) this.heading.append(h("small", {}, scene.data.note));
    this.stats.load(scene.data);
    this.player.load(
      scene,
      moment ?? { step: 0 },
      async (frame, cell, signal) => {
        const question = { ...query, frame, ...cell };
        return (await engine.ask("explain", question, { signal })).value;
      },
    );
    if (!moment && !prefersStillness()) this.player.playWhenSeen();
  }

  hide(): void {
    this.showing = undefined;
    this.root.hidden = true;
    this.player.clear();
    this.copying.abort();
    this.copier.clear();
  }

  private async copyLink(): Promise<void> {
    if (!this.showing) return;
    const { part, query, source } = this.showing;
    this.player.transport.pause();
    const { moment } = this.player;
    let input: LinkedInput | undefined = source;
    if (!source && this.withInput.checked) {
      input = { kind: "packed", deflated: await deflate(query.text) };
    }
    const link = solverLink({ part, params: query.params, input, ...moment });
    if (link.length > LONGEST_LINK) {
      this.copier.say("Tu entrada es demasiado grande para ir en un enlace.");
    } else if (source) {
      await this.copier.copy(link, "Enlace copiado.");
    } else {
      const what = input ? "con tu entrada dentro" : "sin tu entrada";
      await this.copier.copy(link, `Enlace copiado, ${what}.`);
    }
  }

  private async copyState(): Promise<void> {
    if (!this.showing) return;
    this.player.transport.pause();
    const signal = this.copying.begin();
    const query = { ...this.showing.query, frame: this.player.moment.step };
    try {
      const { value } = await engine.ask("state", query, { signal });
      await this.copier.copy(value, "Estado copiado como texto.");
    } catch (error) {
      if (!signal.aborted) this.copier.say(asFailure(error).message);
    }
  }
}
