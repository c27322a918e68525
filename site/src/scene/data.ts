// What pasoapaso/scenes sends. Its docstrings explain each field.
export type Role = string;

export type Mark =
  | { kind: "point"; x: number; y: number; role: Role; label: string }
  | ({ kind: "link"; arrow: boolean; bend: number } & Extent)
  | ({ kind: "rect"; outline: boolean } & Extent)
  | { kind: "path"; points: [number, number][]; role: Role; dotted: boolean }
  | { kind: "area"; points: [number, number][]; role: Role }
  | { kind: "label"; x: number; y: number; text: string; side: Side };

interface Extent {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  role: Role;
  label: string;
}

export type Side = "center" | "above" | "below" | "left" | "right";

export interface Key {
  label: string;
  role: Role;
  symbol: string;
}

export interface Ramp {
  label: string;
  low: string;
  high: string;
  top: number;
}

export interface Explanation {
  text: string;
  cells: [number, number, Role][];
  marks: Mark[];
}

export interface Grid {
  kind: "grid";
  width: number;
  height: number;
  cells: Uint8Array;
  legend: Key[];
  title: string;
  ramp: Ramp | null;
  labels: string[];
  columns: string[];
  rows: string[];
  hexagonal: boolean;
  marks: Mark[];
  explain: boolean;
}

export interface Axis {
  low: number;
  high: number;
  label: string;
  ticks: [number, string][] | null;
  log: boolean;
}

export interface Plot {
  kind: "plot";
  x: Axis;
  y: Axis;
  marks: Mark[];
  legend: Key[];
  title: string;
  same_scale: boolean;
  aspect: number;
}

export type Span = string | { text: string; role: Role };
export type TableCell = Span | Span[];

export interface Table {
  kind: "table";
  headers: string[];
  rows: TableCell[][];
  legend: Key[];
  title: string;
}

export type Panel = Grid | Plot | Table;

export interface Frame {
  caption: string;
  panels: Panel[];
}

export interface SceneData {
  frames: string[];
  /** For each frame, the number of its step in the whole run. */
  steps: number[];
  /** For each frame, whether it has a state to copy. */
  states: boolean[];
  columns: string[];
  stats: string[][];
  /** Empty unless some steps have no frame. */
  note: string;
}

/** A chosen cell of one of a frame's grids. */
export interface Cell {
  panel: number;
  x: number;
  y: number;
}
