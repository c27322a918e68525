import type { Frame, SceneData } from "./data";

/** Frames stay JSON until shown, so that a long scene arrives at no cost. */
export class Scene {
  constructor(
    readonly data: SceneData,
    private readonly cells: Uint8Array,
  ) {}

  get length(): number {
    return this.data.frames.length;
  }

  /** A figure has only its opening frame until the rest are downloaded. */
  has(index: number): boolean {
    return Boolean(this.data.frames[index]);
  }

  frame(index: number): Frame {
    const frame = JSON.parse(this.data.frames[index] ?? "");
    for (const panel of frame.panels) {
      if (panel.kind !== "grid") continue;
      const end = panel.cells + panel.width * panel.height;
      panel.cells = this.cells.subarray(panel.cells, end);
    }
    return frame;
  }
}
