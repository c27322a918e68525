import type { Explanation } from "../scene/data";
import { markShapes } from "../scene/marks";
import { byteColours, channels, colour, textOn } from "../scene/palette";
import { box, MONO, paintShapes, type Shape, textWidth } from "../scene/shapes";
import { BAND_FONT, type GridLayout, type Track } from "./grid-layout";

// Below this many pixels a cell is a dot of an image; above, a tile.
const TILE = 9;
// A hexagon keeps its shape for longer, since as a dot it looks like a brick.
const HEXAGON_TILE = 6;
const SMALLEST_TEXT = 6.5;

export interface Highlight {
  x: number;
  y: number;
  explanation?: Explanation;
}

const scratch = document.createElement("canvas");

export function paintGrid(
  context: CanvasRenderingContext2D,
  layout: GridLayout,
  highlight?: Highlight,
): void {
  const { grid } = layout;
  const roles = grid.legend.map((key) => key.role);
  const colours = byteColours(roles, grid.ramp);
  const smallestTile = grid.hexagonal ? HEXAGON_TILE : TILE;
  if (layout.cell < smallestTile) paintImage(context, layout, colours);
  else paintTiles(context, layout, colours);
  const space = { at: layout.at.bind(layout), width: layout.width };
  const marks = [...grid.marks, ...(highlight?.explanation?.marks ?? [])];
  paintShapes(context, markShapes(marks, space));
  if (highlight) paintShapes(context, rings(layout, highlight));
  paintShapes(context, bandLabels(layout));
}

function paintImage(
  context: CanvasRenderingContext2D,
  { grid, across, down, cell }: GridLayout,
  colours: string[],
): void {
  const palette = new Uint32Array(256);
  const bytes = new Uint8Array(palette.buffer);
  for (const [index, rgb] of colours.entries()) {
    bytes.set([...channels(rgb), 255], index * 4);
  }
  // Hexagons are two pixels wide, so that odd rows can shift by one.
  const dots = grid.hexagonal ? 2 : 1;
  const image = new ImageData(grid.width * dots + dots - 1, grid.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, index = 0; y < grid.height; y++) {
    let at = y * image.width + (grid.hexagonal ? y & 1 : 0);
    for (let x = 0; x < grid.width; x++) {
      const value = palette[grid.cells[index++] ?? 0] ?? 0;
      pixels[at++] = value;
      if (grid.hexagonal) pixels[at++] = value;
    }
  }
  scratch.width = image.width;
  scratch.height = image.height;
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = cell * devicePixelRatio < 1.5;
  context.imageSmoothingQuality = "high";
  const sourceWidth = across.block * dots + dots - 1;
  for (let y = 0; y < grid.height; y += down.block) {
    for (let x = 0; x < grid.width; x += across.block) {
      context.drawImage(
        scratch,
        x * dots,
        y,
        sourceWidth,
        down.block,
        across.centre(x) - cell / 2,
        down.centre(y) - down.pitch / 2,
        (sourceWidth * cell) / dots,
        down.block * down.pitch,
      );
    }
  }
}

function paintTiles(
  context: CanvasRenderingContext2D,
  layout: GridLayout,
  colours: string[],
): void {
  const { grid, cell } = layout;
  const [left, right] = layout.across.visible(layout.width);
  const [top, bottom] = layout.down.visible(layout.height);
  const inset = cell < 20 ? 0.5 : 1;
  const side = cell - 2 * inset;
  const inks = colours.map(textOn);
  const longest = grid.labels.reduce((n, text) => Math.max(n, text.length), 1);
  // A symbol only repeats the colour, so it gives way sooner than a label.
  const showsText = cell >= (grid.labels.length ? TILE : 13);
  const size = Math.min(cell * 0.75, 5 + cell * 0.3, 28);
  const room = cell < 20 ? side : side - 3;
  const fitted = (length: number) => Math.min(size, room / (length * 0.62));
  const evenSize = fitted(longest) >= 9 ? fitted(longest) : undefined;
  // Parsing a path costs more than moving one.
  const hexagon = grid.hexagonal && new Path2D(layout.outline(0, 0, inset));
  const [firstX, firstY] = layout.at(0, 0);
  const texts: Shape[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const index = y * grid.width + x;
      const byte = grid.cells[index] ?? 0;
      const [cx, cy] = layout.at(x, y);
      context.fillStyle = colours[byte] ?? "";
      if (hexagon) {
        context.translate(cx - firstX, cy - firstY);
        context.fill(hexagon);
        context.translate(firstX - cx, firstY - cy);
      } else context.fillRect(cx - side / 2, cy - side / 2, side, side);
      const symbol = grid.legend[byte]?.symbol.replace(/^\.$/, "");
      const text = grid.labels.length ? grid.labels[index] : symbol;
      if (!text || !showsText) continue;
      const own = evenSize ?? fitted(text.length);
      const fill = inks[byte] ?? "";
      if (own >= SMALLEST_TEXT) {
        texts.push({ text, x: cx, y: cy, size: own, fill, font: MONO });
      }
    }
  }
  paintShapes(context, texts);
}

function rings(layout: GridLayout, highlight: Highlight): Shape[] {
  const width = layout.cell < TILE ? 1.25 : 2.5;
  const ring = (d: string, stroke: string, dashed = false): Shape[] => [
    { d, stroke: colour("paper"), width: width + 2 },
    { d, stroke, width: dashed ? width * 0.6 : width, dashed },
  ];
  const involved = highlight.explanation?.cells ?? [];
  const inset = layout.cell < TILE ? 0 : 2;
  // Tiny cells get a ring wider than they are, or nobody would find it.
  const grown = Math.min((layout.cell - 10) / 2, 0);
  const chosen = layout.outline(highlight.x, highlight.y, grown);
  return [
    ...involved.flatMap(([x, y, role]) => {
      const isBystander = role === "muted" || role === "ink";
      const stroke = colour(isBystander ? "ink" : role);
      return ring(layout.outline(x, y, inset), stroke, isBystander);
    }),
    { d: chosen, stroke: colour("ink"), width: width + 3 },
    { d: chosen, stroke: colour("active"), width },
  ];
}

/** The labels stay at the edge when the grid is zoomed past it. */
function bandLabels(layout: GridLayout): Shape[] {
  const { grid, across, down, gutter, width, height } = layout;
  const style = { size: BAND_FONT, fill: colour("faint-text") };
  const paper = colour("paper");
  const shapes: Shape[] = [];
  const top = Math.max(down.origin, gutter.top);
  const left = Math.max(across.origin, gutter.left);
  if (grid.columns.length) {
    const widths = grid.columns.map((text) => textWidth(text, BAND_FONT));
    shapes.push({ d: box(0, 0, width, gutter.top - 3), fill: paper });
    for (const [text, x] of spaced(grid.columns, across, widths)) {
      shapes.push({ ...style, text, x, y: top - 10 });
    }
  }
  if (grid.rows.length) {
    shapes.push({ d: box(0, 0, gutter.left - 4, height), fill: paper });
    for (const [text, y] of spaced(grid.rows, down, [BAND_FONT - 4])) {
      shapes.push({ ...style, text, x: left - 5, y, anchor: "end" });
    }
  }
  return shapes;
}

/** As many of the labels as fit, each with the pixel of its band's middle. */
function spaced(
  labels: string[],
  track: Track,
  extents: number[],
): [string, number][] {
  const band = track.cells / labels.length;
  const needed = Math.max(...extents) + 2;
  const placed: [string, number][] = [];
  let free = Number.NEGATIVE_INFINITY;
  for (const [index, text] of labels.entries()) {
    const at = track.centre(index * band + (band - 1) / 2);
    if (!text || at < free) continue;
    placed.push([text, at]);
    free = at + needed;
  }
  return placed;
}
