import { Latest } from "../dom";
import type { Moment } from "../player/player";
import { engine, type Job } from "../python/engine";
import type { Failure } from "../python/failure";
import type { Day, Review } from "../python/protocol";
import type { Status } from "../python/status";
import { Scene } from "../scene/scene";
import type { InputField } from "./input-field";
import { type PartCard, pointTo } from "./part-card";
import type { Reviewer } from "./reviewer";
import type { Viewer } from "./viewer";

/** A press of «Resolver»: the answer first, and then the scene. */
export class Runs {
  /** Both parts may be on their way, but only the last one asked is drawn. */
  readonly drawing: Latest;
  /** The part that was last asked for, until the text is replaced. */
  last?: PartCard;
  private readonly unanswered = new Map<PartCard, Promise<void>>();

  constructor(
    private readonly day: Day,
    private readonly input: InputField,
    private readonly reviewer: Reviewer,
    private readonly status: Status,
    private readonly viewer: Viewer,
    alive: AbortSignal,
  ) {
    this.drawing = new Latest(alive);
  }

  async solve(card: PartCard, moment?: Moment): Promise<void> {
    const { status, input, day } = this;
    const { part, params, complaint } = card;
    const { text, source } = input;
    status.startAt(card.place);
    card.clear();
    if (complaint) {
      status.warn(complaint);
      return card.keepInSight();
    }
    this.last = card;
    const signal = card.run.begin();
    const wanted = AbortSignal.any([signal, this.drawing.begin()]);
    let review: Review | undefined;
    let hasScene = false;

    const work = async (job: Job) => {
      // First, so that no answer is ever on show without its warnings.
      if (!source) review = await this.reviewer.review(text, job);
      const query = { ...day, part, text, params };
      const { value } = await engine.ask("solve", query, job);
      const warnings = [...(review?.warnings ?? []), ...value.warnings];
      card.show({ ...review, ...value, warnings });
      hasScene = true;
    };
    const fail = (failure: Failure) => {
      hasScene = failure.kind === "unsolvable";
      const prefix = hasScene ? `Parte ${part}: sin solución. ` : "";
      failure.message = card.withLabels(failure.message);
      status.fail(failure, () => this.solve(card, moment), prefix);
      if (review?.otherDay) status.addWarning(...pointTo(review.otherDay));
      const { warnings, officialParams } = review ?? {};
      card.show({ warnings, officialParams });
      if (this.viewer.showing?.part === part) this.viewer.hide();
      this.last?.keepInSight();
      if (failure.line) input.box.selectLine(failure.line);
    };
    const answered = status.during(
      `Resolviendo la parte ${part}…`,
      signal,
      work,
      fail,
    );
    this.queue(card, answered);
    card.keepInSight();
    await answered;
    this.last?.keepInSight();
    if (hasScene) await this.draw(card, moment, wanted);
  }

  draw(
    card: PartCard,
    moment?: Moment,
    signal = this.drawing.begin(),
  ): Promise<void> {
    const { part, params } = card;
    const { text, source } = this.input;
    const query = { ...this.day, scene: `part${part}`, text, params };
    const work = async (job: Job) => {
      const { value, cells } = await engine.ask("scene", query, job);
      const scene = new Scene(value, cells);
      this.viewer.show({ part, query, source }, scene, moment);
    };
    const fail = (failure: Failure) => {
      this.viewer.hide();
      // The answer's own message has already said that there is none.
      if (failure.kind === "unsolvable") return;
      const retry = () => this.solve(card, moment);
      this.status.fail(failure, retry, "No hemos podido dibujarlo. ");
      card.keepInSight();
    };
    return this.status.during("Preparando la escena…", signal, work, fail);
  }

  /** Python solves one part at a time: a card that has to wait says so. */
  private async queue(card: PartCard, answered: Promise<void>): Promise<void> {
    const { unanswered } = this;
    const relabel = () => {
      for (const [place, each] of [...unanswered.keys()].entries()) {
        each.wait(place ? "En cola, tras la otra parte…" : "Calculando…");
      }
    };
    unanswered.delete(card);
    unanswered.set(card, answered);
    relabel();
    await answered;
    if (unanswered.get(card) !== answered) return;
    unanswered.delete(card);
    card.wait("");
    relabel();
  }
}
