import { Failure, fault } from "../../python/failure";
import type { Day } from "../../python/protocol";
import type { Actions, Message, Report } from "../protocol";
import { buildCell, type Cell } from "./cell";

// How long after its alarm a program is given up as beyond interrupting.
const GRACE_MS = 3000;

/** The program took its interpreter with it. */
export class Death extends Error {
  constructor(readonly reason: "stuck" | "depth" | "other") {
    super(reason);
  }
}

export interface Task {
  signal: AbortSignal;
  /** With the fraction, while Python downloads; then once each run begins. */
  onProgress(loaded?: number): void;
  onNews?(report: Report): void;
}

/** Gives each request a new Python, and ends it afterwards. */
export class Sandbox {
  private cell?: Promise<Cell>;
  /** Booting ahead of the next request. */
  private spare?: Promise<Prisoner>;
  private isDamaged = false;
  private readonly waiting = new Set<Task>();

  constructor(private readonly day: Day) {}

  warm(): Promise<Prisoner> {
    // The cache may hold the damaged file that failed the last time.
    this.cell ??= buildCell(this.isDamaged, (loaded) => {
      for (const task of this.waiting) task.onProgress(loaded);
    });
    if (!this.spare) {
      this.spare = this.cell.then((cell) => new Prisoner(cell()));
      this.spare.catch(() => this.forget());
    }
    return this.spare;
  }

  /** Rejects with a Failure, a Death or, if the signal aborts, its reason. */
  async ask<Action extends keyof Actions>(
    action: Action,
    query: Actions[Action][0],
    task: Task,
  ): Promise<Actions[Action][1]> {
    const prisoner = await this.take(task);
    try {
      const request = JSON.stringify({ action, ...this.day, ...query });
      const { value, error } = JSON.parse(await prisoner.ask(request, task));
      if (error) throw new Failure("input", String(error.message));
      return value;
    } catch (error) {
      if (error instanceof Failure && error.kind === "download") this.forget();
      throw error;
    } finally {
      prisoner.end();
      if (this.cell) this.warm();
    }
  }

  private async take(task: Task): Promise<Prisoner> {
    this.waiting.add(task);
    await this.warm().finally(() => this.waiting.delete(task));
    task.signal.throwIfAborted();
    const spare = this.warm();
    this.spare = undefined;
    return spare;
  }

  private forget(): void {
    this.isDamaged = true;
    this.cell = this.spare = undefined;
  }
}

/** One worker's life. Nothing that it says is trusted to be well formed. */
class Prisoner {
  private readonly reply = Promise.withResolvers<string>();
  private task?: Task;
  private hasRun = false;
  private backstop = 0;

  constructor(private readonly worker: Worker) {
    this.reply.promise.catch(() => {});
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.reply.reject(this.hasRun ? new Death("other") : fault("download"));
    });
    worker.addEventListener("message", ({ data }) => {
      try {
        this.hear(data);
      } catch (error) {
        this.reply.reject(error);
      }
    });
  }

  ask(request: string, task: Task): Promise<string> {
    this.task = task;
    task.signal.addEventListener("abort", () =>
      this.reply.reject(task.signal.reason),
    );
    task.onProgress(1);
    this.worker.postMessage(request);
    return this.reply.promise;
  }

  end(): void {
    this.task = undefined;
    clearTimeout(this.backstop);
    this.worker.terminate();
  }

  private hear(message: Message): void {
    if (message.kind === "running") this.time(message.seconds);
    else if (message.kind === "reply") this.reply.resolve(message.text);
    else if (message.kind === "unbooted") throw fault("download", message.text);
    else if (message.kind === "crash") throw this.causeOf(message.text);
    else this.task?.onNews?.(JSON.parse(message.text));
  }

  private time(seconds: number): void {
    clearTimeout(this.backstop);
    this.backstop = 0;
    if (!seconds) return;
    this.hasRun = true;
    this.task?.onProgress();
    const giveUp = () => this.reply.reject(new Death("stuck"));
    this.backstop = window.setTimeout(giveUp, seconds * 1000 + GRACE_MS);
  }

  private causeOf(crash: string): Error {
    if (/call stack|much recursion/.test(crash)) return new Death("depth");
    if (crash.includes("MemoryError")) return fault("memory");
    const wasRunning = this.backstop !== 0;
    return wasRunning ? new Death("other") : fault("bug", crash);
  }
}
