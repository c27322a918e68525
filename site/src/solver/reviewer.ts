import { engine, type Job } from "../python/engine";
import type { Review } from "../python/protocol";
import type { DayData } from "./day";
import type { Draft, Verdict } from "./storage";

/** How much the reader would miss a text. */
const WORTH = { refused: 0, small: 1, damaged: 2, whole: 3 };
const UNINTERRUPTED: Job = { signal: new AbortController().signal };

/** What the day thinks of a reader's text, and which of two to keep. */
export class Reviewer {
  private last?: { text: string; review: Review };

  constructor(private readonly day: DayData) {}

  async review(text: string, job: Job): Promise<Review> {
    if (this.last?.text === text) return this.last.review;
    const { year, day } = this.day;
    const { value } = await engine.ask("review", { year, day, text }, job);
    this.last = { text, review: value };
    return value;
  }

  async judge({ text, isNew }: Draft, kept: string): Promise<Verdict> {
    const [old, offered] = await Promise.all([
      this.worth(kept),
      this.worth(text),
    ]);
    if (offered < old) return offered === WORTH.refused ? "discard" : "stay";
    if (old < WORTH.whole) return "replace";
    // Only its like replaces a whole input: an edit of it is an experiment.
    return isNew && text.length > kept.length / 2 ? "replace" : "stay";
  }

  private async worth(text: string): Promise<number> {
    const review = await this.review(text, UNINTERRUPTED);
    if (!review.isReadable || review.otherDay) return WORTH.refused;
    if (review.warnings.length) return WORTH.damaged;
    const isOurs = Object.values(this.day.examples).some(
      (example) => example.text.trim() === text.trim(),
    );
    return review.remark || isOurs ? WORTH.small : WORTH.whole;
  }
}
