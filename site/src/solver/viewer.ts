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
import { asFailure, Failure } from "../python/failure";
import type { SceneQuery } from "../python/protocol";
import type { Scene } from "../scene/scene";
import { SheetDownload } from "./sheet-download";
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
  private readonly sheet: SheetDownload;
  private readonly stateButton = button("Copiar el estado", () =>
    this.copyState(),
  );
  private states: boolean[] = [];
  private readonly heading = h("p", { class: "kicker" });
  private readonly withInput = h("input", { type: "checkbox" });
  private readonly copier = new Copier();
  private readonly copying: Latest;

  constructor(
    private readonly root: HTMLElement,
    alive: AbortSignal,
  ) {
    this.copying = new Latest(alive);
    this.player = new Player({ sliderName: "Paso", tallest: 600 });
    this.sheet = new SheetDownload(alive);
    this.stats = new StatsTable(
      (frame) => this.player.transport.jump(frame),
      this.sheet.element,
    );
    this.player.onStep = () => {
      const frame = this.player.moment.step;
      this.stats.mark(frame);
      this.stateButton.hidden = !this.states[frame];
    };
    const sharing = h(
      "div",
      { class: "sharing" },
      button("Copiar enlace", () => this.copyLink()),
      h("label", {}, this.withInput, "Incluir mi entrada"),
      this.stateButton,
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
    this.states = scene.data.states;
    this.stats.load(scene.data);
    this.sheet.offer(scene.data.note ? query : undefined);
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
    this.sheet.offer();
    this.copying.abort();
    this.copier.clear();
  }

  private copyLink(): void {
    const { showing } = this;
    if (!showing) return;
    const packs = !showing.source && this.withInput.checked;
    const what = packs ? "con tu entrada dentro" : "sin tu entrada";
    this.copy(
      () => link(showing, this.player.moment, packs),
      showing.source ? "Enlace copiado." : `Enlace copiado, ${what}.`,
    );
  }

  private copyState(): void {
    if (!this.showing) return;
    const query = { ...this.showing.query, frame: this.player.moment.step };
    this.copy(
      async (signal) => (await engine.ask("state", query, { signal })).value,
      "Estado copiado como texto.",
    );
    // Python may be busy with another part.
    this.copier.say("Preparando el estado…");
  }

  private copy(
    prepare: (signal: AbortSignal) => Promise<string>,
    confirmation: string,
  ): void {
    this.player.transport.pause();
    const signal = this.copying.begin();
    this.copier.copy(prepare(signal), confirmation).catch((error) => {
      if (!signal.aborted) this.copier.say(asFailure(error).message);
    });
  }
}

async function link(
  { part, query, source }: Showing,
  moment: Moment,
  packs: boolean,
): Promise<string> {
  const input: LinkedInput | undefined = packs
    ? { kind: "packed", deflated: await deflate(query.text) }
    : source;
  const address = solverLink({ part, params: query.params, input, ...moment });
  if (address.length <= LONGEST_LINK) return address;
  throw new Failure(
    "input",
    "Tu entrada es demasiado grande para ir en un enlace.",
  );
}
