import { ROOT } from "../assets";
import { h, Latest } from "../dom";
import type { Moment } from "../player/player";
import { engine, type Job } from "../python/engine";
import type { Failure } from "../python/failure";
import type { Day } from "../python/protocol";
import type { Status } from "../python/status";
import { Scene } from "../scene/scene";
import type { InputField } from "./input-field";
import type { PartCard } from "./part-card";
import type { Showing, Viewer } from "./viewer";

/** A press of «Resolver»: the answer first, and then the scene. */
export class Runs {
  /** Both parts may be on their way, but only the last one asked is drawn. */
  readonly drawing: Latest;
  /** The part that was last asked for, until the text is replaced. */
  last?: PartCard;

  constructor(
    private readonly day: Day,
    private readonly input: InputField,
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
    status.clear();
    card.clear();
    if (complaint) return status.warn(complaint);
    this.last = card;
    const signal = card.run.begin();
    const wanted = AbortSignal.any([signal, this.drawing.begin()]);
    const retry = () => this.solve(card, moment);
    let outcome: Failure["kind"] | "answer" | undefined;

    const answer = async (job: Job) => {
      const query = { ...day, part, text, params };
      const { value } = await engine.ask("solve", query, job);
      card.show(value.answer, value.seconds);
      outcome = "answer";
    };
    await status.during(
      `Resolviendo la parte ${part}…`,
      signal,
      answer,
      (failure) => {
        outcome = failure.kind;
        const prefix =
          outcome === "unsolvable" ? `Parte ${part}: sin solución. ` : "";
        status.fail(failure, retry, prefix);
        if (failure.line) input.selectLine(failure.line);
        if (this.viewer.showing?.part === part) this.viewer.hide();
      },
    );

    const hasScene = outcome === "answer" || outcome === "unsolvable";
    if (!hasScene && outcome !== "input") return;
    const query = { ...day, scene: `part${part}`, text, params };
    await Promise.all([
      !source && this.recognize(text, wanted),
      hasScene && this.draw({ part, query, source }, wanted, retry, moment),
    ]);
  }

  private draw(
    showing: Showing,
    signal: AbortSignal,
    retry: () => void,
    moment?: Moment,
  ): Promise<void> {
    const work = async (job: Job) => {
      const { value, cells } = await engine.ask("scene", showing.query, job);
      this.viewer.show(showing, new Scene(value, cells), moment);
    };
    return this.status.during(
      "Preparando la escena…",
      signal,
      work,
      (failure) => {
        this.viewer.hide();
        // The answer's own message has already said that there is none.
        if (failure.kind === "unsolvable") return;
        this.status.fail(failure, retry, "No hemos podido dibujarlo. ");
      },
    );
  }

  /** Even an input that solves may be another day's: both are just numbers. */
  private recognize(text: string, signal: AbortSignal): Promise<void> {
    const work = async (job: Job) => {
      const { value } = await engine.ask(
        "recognize",
        { ...this.day, text },
        job,
      );
      if (!value) return;
      const href = new URL(`${value.slug}/`, ROOT).href;
      const link = h("a", { href }, `${value.slug}, «${value.title}»`);
      this.status.addWarning("Esto parece la entrada de otro día: ", link, ".");
    };
    const label = "Revisando la entrada…";
    return this.status.during(label, signal, work, (failure) =>
      this.status.addWarning(failure.message),
    );
  }
}
