import { wrap } from "comlink";
import { type Failure, fault } from "./failure";
import type { Notice, Outcome, WorkerApi } from "./protocol";

// Defined by the builder: the worker script's hashed name.
declare const WORKER: string;

const STALLED_DOWNLOAD_MS = 15_000;
const STALLED_START_MS = 90_000;

/** One worker's life: it boots, answers, and stops for good at any fault. */
export class Interpreter {
  readonly ready: Promise<void>;
  isReady = false;
  ending?: Failure;

  private readonly worker = new Worker(new URL(WORKER, import.meta.url), {
    type: "module",
  });
  private readonly api = wrap<WorkerApi>(this.worker);
  private readonly waiting = new Set<(failure: Failure) => void>();
  private watchdog = 0;

  constructor(bypassCache: boolean, onNotice: (notice: Notice) => void) {
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.stop(fault(this.isReady ? "fatal" : "download", event.message));
    });
    this.worker.addEventListener("message", ({ data }) => {
      const notice: Notice | undefined = data.notice;
      if (!notice || this.ending) return;
      if (notice.loaded) this.expectNews(notice.loaded);
      onNotice(notice);
    });
    this.expectNews(0);
    this.ready = this.whileAlive(this.boot(bypassCache));
  }

  async handle(request: string): Promise<Extract<Outcome, { reply: string }>> {
    const outcome = await this.whileAlive<Outcome>(this.api.handle(request));
    if ("reply" in outcome) return outcome;
    // Its state may be corrupt, and its heap never shrinks.
    const failure = fault(outcome.crash, outcome.detail);
    this.stop(failure);
    throw failure;
  }

  /** Static hosts cannot send the headers that interrupting Python needs. */
  stop(reason: Failure): void {
    this.ending ??= reason;
    clearTimeout(this.watchdog);
    this.worker.terminate();
    for (const reject of this.waiting) reject(this.ending);
  }

  private async boot(bypassCache: boolean): Promise<void> {
    try {
      await this.api.boot(bypassCache);
      clearTimeout(this.watchdog);
      this.isReady = true;
    } catch (error) {
      this.stop(fault("download", String(error)));
    }
  }

  private expectNews(loaded: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(
      () => this.stop(fault("stalled")),
      loaded < 1 ? STALLED_DOWNLOAD_MS : STALLED_START_MS,
    );
  }

  private whileAlive<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.ending) reject(this.ending);
      this.waiting.add(reject);
      work.then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }
}
