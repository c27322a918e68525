import { Latest } from "../dom";
import { inflate } from "../links/compression";
import { DAMAGED, type LinkedInput, OVERSIZED } from "../links/link";
import { engine, type Job } from "../python/engine";
import { Failure } from "../python/failure";
import type { Status } from "../python/status";
import type { DayData } from "./day";
import type { InputField } from "./input-field";

const NOT_UTF8 =
  "El archivo no es texto en UTF-8. Guárdalo con esa codificación.";
const TOO_LARGE = "El archivo es demasiado grande para ser una entrada.";

/** Fills the field from an example, a seed, a link or a file. */
export class Loader {
  readonly loading: Latest;

  constructor(
    private readonly day: DayData,
    private readonly input: InputField,
    private readonly status: Status,
    alive: AbortSignal,
  ) {
    this.loading = new Latest(alive);
  }

  /** Calls `then` once the text is in, even if that takes a retry. */
  load(wanted: LinkedInput, then = () => {}): void {
    const work = async (job: Job) => {
      const text = await this.textOf(wanted, job);
      job.signal.throwIfAborted();
      this.input.set(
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
      const bytes = await file.arrayBuffer();
      job.signal.throwIfAborted();
      try {
        this.input.setOwn(
          new TextDecoder("utf-8", { fatal: true }).decode(bytes),
        );
      } catch {
        throw new Failure("input", NOT_UTF8);
      }
    };
    this.attempt(work, () => this.open(file));
  }

  private attempt(work: (job: Job) => Promise<void>, retry: () => void): void {
    const { status } = this;
    status.clear();
    status.during(
      "Preparando la entrada…",
      this.loading.begin(),
      work,
      (failure) => status.fail(failure, retry),
    );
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
