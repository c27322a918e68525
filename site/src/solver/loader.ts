import { Latest } from "../dom";
import { readText } from "../files";
import { inflate } from "../links/compression";
import { DAMAGED, type LinkedInput, OVERSIZED } from "../links/link";
import { engine, type Job } from "../python/engine";
import { Failure } from "../python/failure";
import type { Status } from "../python/status";
import type { DayData } from "./day";
import type { InputField } from "./input-field";
import { keepInSight } from "./sight";

const TOO_LARGE = "El archivo es demasiado grande para ser una entrada.";

/** Fills the field from an example, a seed, a link or a file. */
export class Loader {
  readonly loading: Latest;

  constructor(
    private readonly day: DayData,
    private readonly input: InputField,
    private readonly status: Status,
    private readonly place: HTMLElement,
    alive: AbortSignal,
  ) {
    this.loading = new Latest(alive);
  }

  /** Calls `then` once the text is in, even if that takes a retry. */
  load(wanted: LinkedInput, then = () => {}): void {
    const work = async (job: Job) => {
      const text = await this.textOf(wanted, job);
      job.signal.throwIfAborted();
      this.input.lend(
        text,
        wanted.kind === "packed" ? { kind: "linked" } : wanted,
      );
      then();
    };
    this.attempt(work, () => this.load(wanted, then));
  }

  open(file: File): void {
    const work = async (job: Job) => {
      if (file.size > this.day.maxCharacters)
        throw new Failure("input", TOO_LARGE);
      const text = await readText(file);
      job.signal.throwIfAborted();
      this.input.bring(text);
    };
    // If the file is refused, the last text must not pass for it.
    const empty = () => this.input.lend("", { kind: "own" });
    this.attempt(work, () => this.open(file), empty);
  }

  private attempt(
    work: (job: Job) => Promise<void>,
    retry: () => void,
    giveUp = () => {},
  ): void {
    const { status, place } = this;
    status.startAt(place);
    const signal = this.loading.begin();
    status.during("Preparando la entrada…", signal, work, (failure) => {
      giveUp();
      status.startAt(place);
      status.fail(failure, retry);
      keepInSight(place);
    });
  }

  private async textOf(wanted: LinkedInput, job: Job): Promise<string> {
    const { year, day, examples, maxCharacters } = this.day;
    if (wanted.kind === "generated") {
      return (await engine.ask("generate", { year, day, ...wanted }, job))
        .value;
    }
    if (wanted.kind === "packed") {
      return inflate(wanted.deflated, maxCharacters).catch((error) => {
        throw new Failure(
          "input",
          error instanceof RangeError ? OVERSIZED : DAMAGED,
        );
      });
    }
    const text = examples[wanted.name]?.text;
    if (text === undefined) throw new Failure("input", DAMAGED);
    return text;
  }
}
