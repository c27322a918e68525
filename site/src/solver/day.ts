import type { Day, Params } from "../python/protocol";
import type { Key } from "../scene/data";

/** Written by builder/widgets.py, from the day's puzzle.toml. */
export interface DayData extends Day {
  examples: Record<string, { title: string; text: string; params: Params }>;
  opening: string;
  size: number;
  brushes: Key[];
  maxCharacters: number;
}
