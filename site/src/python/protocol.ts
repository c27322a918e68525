// The other side of these is pasoapaso/web.py.
import type { Explanation, SceneData } from "../scene/data";

export type Params = Record<string, number>;

export interface Day {
  year: number;
  day: number;
}

export interface SceneQuery extends Day {
  scene: string;
  text: string;
  params: Params;
}

export interface OtherDay {
  slug: string;
  title: string;
}

/** What a day thinks of a text, whatever the part. */
export interface Review {
  isReadable: boolean;
  /** It is nearly a real input, but damaged. */
  warnings: string[];
  /** It is a small case, made by hand. */
  remark: string | null;
  /** The statement's example has these, and the text is as small. */
  officialParams: Params;
  otherDay: OtherDay | null;
}

/** For each action, what it takes and what it gives. */
export interface Actions {
  solve: [
    Day & { part: number; text: string; params: Params },
    { answer: string; seconds: number; warnings: string[] },
  ];
  generate: [Day & { seed: number; size: number }, string];
  review: [Day & { text: string }, Review];
  scene: [SceneQuery, SceneData];
  explain: [
    SceneQuery & { frame: number; panel: number; x: number; y: number },
    Explanation | null,
  ];
  state: [SceneQuery & { frame: number }, string];
  sheet: [SceneQuery, { csv: string; held: number; total: number }];
  race: [Day, null];
}

/** What the worker says, unasked, while it is busy. */
export interface Notice {
  loaded?: number;
  progress?: number;
  scene?: SceneData;
}

export type Crash = "memory" | "fatal" | "bug";

export type Outcome =
  { reply: string; cells: Uint8Array } | { crash: Crash; detail: string };

export interface Asset {
  file: string;
  bytes: number;
}

/** Written into each page by builder/runtime.py. */
export interface Runtime {
  glue: Asset;
  wasm: Asset;
  stdlib: Asset;
  /** Our core, and the days that the page shows. */
  archives: Asset[];
}

export interface WorkerApi {
  boot(runtime: Runtime, bypassCache: boolean): Promise<void>;
  handle(request: string): Outcome;
}
