import type { Grid } from "../scene/data";
import { textWidth } from "../scene/shapes";
import type { Viewport } from "./viewport";

export const BAND_FONT = 11.5;
const LARGEST_CELL = 36;
const HEX_ROW = Math.sqrt(3) / 2;
// Room for the outline of a cell on the edge.
const PADDING = 3;

/** One direction of a grid: its cells, in blocks with gaps between. */
export class Track {
  readonly block: number;
  private readonly gap: number;
  origin = 0;
  pitch = 1;

  constructor(
    readonly cells: number,
    bands: number,
  ) {
    const band = bands ? cells / bands : 1;
    this.block = band > 1 ? band : cells;
    this.gap = Math.max(0.5, this.block * 0.08);
  }

  /** Its length, in cells. */
  get span(): number {
    return this.cells + (this.cells / this.block - 1) * this.gap;
  }

  /** The pixel of a cell's centre, or of a position between cells. */
  centre(cell: number): number {
    const last = this.cells / this.block - 1;
    const block = Math.floor((cell + 0.5) / this.block);
    const gaps = Math.min(Math.max(block, 0), last) * this.gap;
    return this.origin + (cell + 0.5 + gaps) * this.pitch;
  }

  /** The cell under a pixel; it may lie outside the grid. */
  cellAt(pixel: number): number {
    const position = (pixel - this.origin) / this.pitch;
    const block = Math.floor(position / (this.block + this.gap));
    const within = position - block * (this.block + this.gap);
    const isPastEnd = position >= this.span;
    if (isPastEnd) return this.cells;
    return block * this.block + Math.min(Math.floor(within), this.block - 1);
  }

  /** The first cell that shows in so many pixels, and one past the last. */
  visible(pixels: number): [number, number] {
    return [
      Math.max(this.cellAt(0) - 1, 0),
      Math.min(this.cellAt(pixels) + 2, this.cells),
    ];
  }
}

/** Where each cell of a grid falls in a box of the given width. */
export class GridLayout {
  readonly across: Track;
  readonly down: Track;
  readonly height: number;
  readonly gutter: { left: number; top: number };

  constructor(
    readonly grid: Grid,
    readonly width: number,
    tallest: number,
    viewport: Viewport,
    largestCell = LARGEST_CELL,
  ) {
    const across = new Track(grid.width, grid.columns.length);
    const down = new Track(grid.height, grid.rows.length);
    const rowLabels = grid.rows.map((row) => textWidth(row, BAND_FONT) + 7);
    const left = Math.max(PADDING, ...rowLabels);
    const top = grid.columns.length ? BAND_FONT + 7 : PADDING;
    const rowPitch = grid.hexagonal ? HEX_ROW : 1;
    const overhang = grid.hexagonal ? 0.5 : 0;
    const spanX = across.span + overhang;
    const spanY = down.span * rowPitch + overhang;
    const cell = crisp(
      Math.min(
        (width - left - PADDING) / spanX,
        (tallest - top - PADDING) / spanY,
        largestCell,
      ),
    );
    this.height = Math.ceil(top + spanY * cell + PADDING);
    const margin = Math.floor((width - left - PADDING - spanX * cell) / 2);
    across.origin = viewport.x(Math.round(left + margin), width);
    down.origin = viewport.y(
      Math.round(top + (overhang * cell) / 2),
      this.height,
    );
    across.pitch = cell * viewport.zoom;
    down.pitch = across.pitch * rowPitch;
    this.across = across;
    this.down = down;
    this.gutter = { left, top };
  }

  get cell(): number {
    return this.across.pitch;
  }

  at(x: number, y: number): [number, number] {
    return [this.across.centre(x) + this.shift(y), this.down.centre(y)];
  }

  cellAt(pixelX: number, pixelY: number): [number, number] | undefined {
    const [x, y] = this.grid.hexagonal
      ? this.nearestHexagon(pixelX, pixelY)
      : [this.across.cellAt(pixelX), this.down.cellAt(pixelY)];
    const { width, height } = this.grid;
    return x >= 0 && y >= 0 && x < width && y < height ? [x, y] : undefined;
  }

  /** The path of a cell's edge, drawn `inset` pixels within it. */
  outline(x: number, y: number, inset: number): string {
    const [cx, cy] = this.at(x, y);
    const r = this.cell / 2 - inset;
    if (!this.grid.hexagonal) {
      return `M${cx - r} ${cy - r}h${2 * r}v${2 * r}h${-2 * r}z`;
    }
    const side = r / HEX_ROW;
    const half = side / 2;
    return `M${cx} ${cy - side}l${r} ${half}v${side}l${-r} ${half}l${-r} ${-half}v${-side}z`;
  }

  /** A hexagon's tips reach into the rows above and below its own. */
  private nearestHexagon(pixelX: number, pixelY: number): [number, number] {
    const inRow = (y: number): [number, number] => [
      Math.floor((pixelX - this.shift(y) - this.across.origin) / this.cell),
      y,
    ];
    const distance = (cell: [number, number]) => {
      const [cx, cy] = this.at(...cell);
      return Math.hypot(cx - pixelX, cy - pixelY);
    };
    const row = Math.floor((pixelY - this.down.centre(0)) / this.down.pitch);
    const [above, below] = [inRow(row), inRow(row + 1)];
    return distance(above) <= distance(below) ? above : below;
  }

  private shift(y: number): number {
    return this.grid.hexagonal && Math.round(y) & 1 ? this.cell / 2 : 0;
  }
}

/** Whole device pixels, unless rounding would waste much of the panel. */
function crisp(cell: number): number {
  const pixels = cell * devicePixelRatio;
  return pixels < 4
    ? Math.max(cell, 0.01)
    : Math.floor(pixels) / devicePixelRatio;
}
