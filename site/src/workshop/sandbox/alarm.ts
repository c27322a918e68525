const SIGINT = 2;
// A bare `except:` may swallow one ring, and miss the next.
const SNOOZE_MS = 250;

/**
 * Pyodide's interrupt buffer, which Python polls as it runs. This one reads
 * the clock: a shared buffer would need headers that static hosts lack.
 */
export class Alarm {
  private due = Infinity;

  /** Raises KeyboardInterrupt in that many seconds. 0 turns it off. */
  set(seconds: number): void {
    this.due = seconds ? Date.now() + seconds * 1000 : Infinity;
  }

  get 0(): number {
    if (Date.now() < this.due) return 0;
    this.due = Date.now() + SNOOZE_MS;
    return SIGINT;
  }

  set 0(_: number) {}
}
