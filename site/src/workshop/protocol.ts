// The other side of these is pasoapaso/workshop/web.py. The reader's program
// shares its interpreter, so every string here is only ever shown as text.

export interface Fault {
  kind: string;
  name: string;
  detail: string;
  line: number | null;
  message: string;
}

/** What a program wrote, and why it stopped early, if it did. */
export interface Run {
  output: string;
  fault: Fault | null;
}

/** Where a value is in the output. Only Python reads it. */
export type Place = unknown[];

export interface Value {
  value: string;
  line: string;
  slot: Place;
}

export interface Example extends Run {
  input: string;
  expected: string;
  got: string | null;
  /** `expected` is also the answer to the reader's own input. */
  spoils?: boolean;
}

export interface PartReport {
  part: number;
  message: string;
  notes: string[];
  verdict: "right" | "wrong" | "error" | "slow";
  got: string | null;
  taken: Value | null;

  counterexample: Example | null;

  card: string | null;
  curiosity: Example | null;
}

export interface Report extends Run {
  source: "theirs" | "ours";
  notes: string[];
  /** The line of the source that holds an input, which we replace. */
  pasted: number | null;
  choices: Record<number, Value[]>;
  parts: PartReport[];
  warnings: string[];
}

export interface Trial {
  source: string;
  text?: string;
  /** How many times the usual time a run may take. */
  patience: number;
}

export interface Exam extends Trial {
  /** Our inputs, although the reader has one. */
  further?: boolean;
  taken?: Record<number, Place | null>;
}

export interface Guessed {
  verdict: "right" | "high" | "low" | "wrong";
  card: string | null;
  warnings: string[];
}

/** For each action, what it takes and what it gives. */
export interface Actions {
  exam: [Exam, Report];
  play: [Trial, Run & Pick<Report, "pasted"> & { seconds: number }];
  guess: [{ part: number; text: string; typed: string }, Guessed];
}

/** What the worker says. `running` is a run's seconds, and 0 when it ends. */
export type Message =
  | { kind: "running"; seconds: number }
  | { kind: "news" | "reply" | "unbooted" | "crash"; text: string };
