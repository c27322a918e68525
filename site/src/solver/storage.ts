import type { Day } from "../python/protocol";

/** The reader's own input for one day, on their device. */
export class SavedInput {
  /** Kept here too, so that it can be recovered even if storage is denied. */
  text?: string;
  private readonly key: string;

  constructor({ year, day }: Day) {
    // The key is a promise to readers: see docs/manual/formats.md.
    this.key = `pasoapaso:v1:entrada:${year}/${String(day).padStart(2, "0")}`;
    this.attempt((storage) => {
      this.text = storage.getItem(this.key) ?? undefined;
    });
  }

  /** False if the browser refuses. */
  save(text: string): boolean {
    this.text = text;
    return this.attempt((storage) => storage.setItem(this.key, text));
  }

  erase(): void {
    this.text = undefined;
    this.attempt((storage) => storage.removeItem(this.key));
  }

  private attempt(use: (storage: Storage) => void): boolean {
    try {
      use(localStorage);
      return true;
    } catch {
      return false;
    }
  }
}
