// The keys are a promise to readers: see docs/manual/formats.md.
import type { Day } from "../python/protocol";

/** A text that waits beside the kept one. If not new, it is an edit of it. */
export interface Draft {
  text: string;
  isNew: boolean;
}

export type Verdict = "replace" | "stay" | "discard";
export type Judge = (draft: Draft, kept: string) => Promise<Verdict>;

/** One value in storage, read afresh each time: another tab may write it. */
export class Slot {
  /** What the browser refused to store, for as long as the page lasts. */
  private stranded?: string;

  constructor(
    private readonly storage: "localStorage" | "sessionStorage",
    private readonly key: string,
  ) {}

  read(): string | undefined {
    try {
      return (
        this.stranded ?? window[this.storage].getItem(this.key) ?? undefined
      );
    } catch {
      return undefined;
    }
  }

  /** False if the browser refuses. */
  write(value?: string): boolean {
    this.stranded = undefined;
    try {
      if (value === undefined) window[this.storage].removeItem(this.key);
      else window[this.storage].setItem(this.key, value);
      return true;
    } catch {
      this.stranded = value;
      return false;
    }
  }
}

export function keyOf(name: string, { year, day }: Day): string {
  return `pasoapaso:v1:${name}:${year}/${String(day).padStart(2, "0")}`;
}

/**
 * A text of the reader's, on their device. A later one is stored at once, as
 * a draft, but takes the kept one's place only when the judge says so.
 */
export class SavedText {
  private readonly keptSlot: Slot;
  private readonly draftSlot: Slot;
  private verdicts = Promise.resolve();
  /** Grows when the reader takes back the drafts that await a verdict. */
  private withdrawals = 0;

  constructor(
    key: string,
    private readonly judge: Judge,
  ) {
    this.keptSlot = new Slot("localStorage", key);
    this.draftSlot = new Slot("localStorage", `${key}:borrador`);
  }

  get kept(): string | undefined {
    return this.keptSlot.read();
  }

  /** The draft if there is one, and otherwise the kept text. */
  get latest(): string | undefined {
    return this.draft?.text ?? this.kept;
  }

  /** Whether the latest text is an edit of the kept one. */
  get isEdit(): boolean {
    return this.draft?.isNew === false;
  }

  /** False if the browser refuses to store it. */
  offer(draft: Draft): boolean {
    if (this.kept && this.kept !== draft.text) {
      return this.draftSlot.write(JSON.stringify(draft));
    }
    this.withdraw();
    return this.keptSlot.write(draft.text);
  }

  /** Has the draft judged. If the judge fails, it stays for another time. */
  settle(): Promise<void> {
    const { draft, withdrawals } = this;
    const decide = async () => {
      const { kept } = this;
      if (!draft || !kept) return;
      const verdict = await this.judge(draft, kept);
      const isStale = this.withdrawals !== withdrawals || this.kept !== kept;
      if (isStale || verdict === "stay") return;
      if (verdict === "replace" && !this.keptSlot.write(draft.text)) return;
      if (this.latest === draft.text) this.draftSlot.write(undefined);
    };
    this.verdicts = this.verdicts.then(decide).catch(() => {});
    return this.verdicts;
  }

  erase(): void {
    this.withdraw();
    this.keptSlot.write(undefined);
  }

  private get draft(): Draft | undefined {
    return JSON.parse(this.draftSlot.read() ?? "null") ?? undefined;
  }

  private withdraw(): void {
    this.withdrawals++;
    this.draftSlot.write(undefined);
  }
}
