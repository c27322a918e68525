import { Failure, fault } from "./failure";
import { Interpreter } from "./interpreter";
import type { Actions, Notice } from "./protocol";

// An abandoned job that ends this soon is cheaper than a new interpreter.
const GRACE_MS = 700;

export interface Job {
  signal: AbortSignal;
  onNotice?: (notice: Notice) => void;
}

/** The page's one Python. Jobs take turns. */
class Engine extends EventTarget {
  /** While Python boots, the fraction downloaded. "loading" tells of changes. */
  loaded?: number;

  private interpreter?: Interpreter;
  private queue: Promise<unknown> = Promise.resolve();
  private running?: Job;

  /** Starts booting, because the reader looks about to need it. */
  warm(): void {
    if (!this.interpreter) this.start();
  }

  /** Rejects with a Failure or, once the job's signal aborts, its reason. */
  ask<Action extends keyof Actions>(
    action: Action,
    query: Actions[Action][0],
    job: Job,
  ): Promise<{ value: Actions[Action][1]; cells: Uint8Array }> {
    const { signal } = job;
    const request = JSON.stringify({ action, ...query });
    const ready = this.usable().ready;
    const result = this.queue.then(async () => {
      // Jobs that waited on one failed download share its failure.
      await ready;
      return this.run(request, job);
    });
    this.queue = result.catch(() => {});
    return new Promise((resolve, reject) => {
      const abandon = () => reject(signal.reason);
      signal.throwIfAborted();
      signal.addEventListener("abort", abandon);
      result
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abandon));
    });
  }

  /** Ends at once a download, or a job that its owner has abandoned. */
  cancel(): void {
    if (!this.interpreter?.isReady || this.running?.signal.aborted) {
      this.interpreter?.stop(fault("stopped"));
    }
  }

  private async run(request: string, job: Job) {
    job.signal.throwIfAborted();
    const interpreter = this.usable();
    await interpreter.ready;
    job.signal.throwIfAborted();
    let timer = 0;
    const stopSoon = () => {
      const stop = () => interpreter.stop(fault("stopped"));
      timer = window.setTimeout(stop, GRACE_MS);
    };
    this.running = job;
    job.signal.addEventListener("abort", stopSoon);
    try {
      const { reply, cells } = await interpreter.handle(request);
      const { value, error } = JSON.parse(reply);
      if (error) throw new Failure(error.kind, error.message, error.line);
      return { value, cells };
    } finally {
      job.signal.removeEventListener("abort", stopSoon);
      clearTimeout(timer);
      this.running = undefined;
    }
  }

  private usable(): Interpreter {
    const current = this.interpreter;
    return current && !current.ending ? current : this.start();
  }

  private start(): Interpreter {
    // The cache may hold the damaged file that failed the last time.
    const bypassCache = this.interpreter?.ending?.kind === "download";
    const interpreter = new Interpreter(bypassCache, (notice) => {
      if (notice.loaded) this.setLoaded(notice.loaded);
      else if (!this.running?.signal.aborted) this.running?.onNotice?.(notice);
    });
    const settled = () => {
      if (this.interpreter === interpreter) this.setLoaded(undefined);
    };
    interpreter.ready.then(settled, settled);
    this.interpreter = interpreter;
    this.setLoaded(0);
    return interpreter;
  }

  private setLoaded(loaded: number | undefined): void {
    this.loaded = loaded;
    this.dispatchEvent(new Event("loading"));
  }
}

export const engine = new Engine();
