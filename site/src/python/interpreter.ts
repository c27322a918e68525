import { type Remote, wrap } from "comlink";
import { find } from "../dom";
import { keep } from "../offline/errands";
import { type Failure, fault } from "./failure";
import type { Notice, Outcome, Runtime, WorkerApi } from "./protocol";

// Defined by the builder: the worker script's hashed name.
declare const WORKER: string;

const STALLED_DOWNLOAD_MS = 15_000;
const STALLED_START_MS = 90_000;

/** One worker's life: it boots, answers, and stops for good at any fault. */
export class Interpreter {
  readonly ready: Promise<void>;
  isReady = false;
  ending?: Failure;

  private readonly waiting = new Set<(failure: Failure) => void>();
  private worker?: Worker;
  private api!: Remote<WorkerApi>;
  private watchdog = 0;

  constructor(
    bypassCache: boolean,
    private readonly onNotice: (notice: Notice) => void,
  ) {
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
    this.worker?.terminate();
    for (const reject of this.waiting) reject(this.ending);
  }

  private async boot(bypassCache: boolean): Promise<void> {
    try {
      const runtime: Runtime = JSON.parse(find(document, "#python").innerHTML);
      if (bypassCache)
        await Promise.all([WORKER, runtime.glue.file].map(renew));
      if (this.ending) return;
      this.api = wrap<WorkerApi>(this.spawn());
      await this.api.boot(runtime, bypassCache);
      clearTimeout(this.watchdog);
      this.isReady = true;
      keep("solver");
    } catch (error) {
      this.stop(fault("download", String(error)));
    }
  }

  private spawn(): Worker {
    const address = new URL(WORKER, import.meta.url);
    this.worker = new Worker(address, { type: "module" });
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.stop(fault(this.isReady ? "fatal" : "download", event.message));
    });
    this.worker.addEventListener("message", ({ data }) => {
      const notice: Notice | undefined = data.notice;
      if (!notice || this.ending) return;
      if (notice.loaded) this.expectNews(notice.loaded);
      this.onNotice(notice);
    });
    return this.worker;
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

/** Scripts load through the cache, so a bad copy there must be replaced. */
async function renew(script: string): Promise<void> {
  const address = new URL(script, import.meta.url);
  await (await fetch(address, { cache: "reload" })).blob();
}
