// The little that both SVG and a canvas can draw, in CSS pixels.
import { svg } from "../dom";

export const SANS = '"Source Sans 3", system-ui, sans-serif';
export const MONO = '"JetBrains Mono", ui-monospace, monospace';

export interface Outline {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dashed?: boolean;
}

export interface Text {
  text: string;
  x: number;
  y: number;
  fill: string;
  size: number;
  anchor?: "start" | "middle" | "end";
  halo?: string;
  font?: string;
}

export type Shape = Outline | Text;

const DASH = [4, 4];
const HALO_WIDTH = 3;
// From the middle of a line of text to its baseline, in ems.
const BASELINE = 0.34;

export function box(x: number, y: number, w: number, h: number): string {
  return `M${x} ${y}h${w}v${h}h${-w}z`;
}

/** A rough width, good enough to decide whether a label fits. */
export function textWidth(text: string, size: number): number {
  return text.length * size * 0.53;
}

export function toSvg(shapes: Shape[]): SVGElement[] {
  return merged(shapes).map((shape) =>
    "d" in shape
      ? svg("path", {
          d: shape.d,
          fill: shape.fill ?? "none",
          stroke: shape.stroke,
          "stroke-width": shape.width,
          "stroke-dasharray": shape.dashed && DASH.join(" "),
        })
      : svg(
          "text",
          {
            x: shape.x,
            y: shape.y + shape.size * BASELINE,
            fill: shape.fill,
            stroke: shape.halo,
            "stroke-width": HALO_WIDTH,
            "font-size": shape.size,
            "text-anchor": shape.anchor ?? "middle",
          },
          shape.text,
        ),
  );
}

export function paintShapes(
  context: CanvasRenderingContext2D,
  shapes: Shape[],
): void {
  context.lineJoin = context.lineCap = "round";
  for (const shape of merged(shapes)) {
    if ("d" in shape) paintOutline(context, shape);
    else paintText(context, shape);
  }
}

function paintOutline(context: CanvasRenderingContext2D, shape: Outline): void {
  const path = new Path2D(shape.d);
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.fill(path);
  }
  if (shape.stroke) {
    context.strokeStyle = shape.stroke;
    context.lineWidth = shape.width ?? 1;
    context.setLineDash(shape.dashed ? DASH : []);
    context.stroke(path);
    context.setLineDash([]);
  }
}

function paintText(context: CanvasRenderingContext2D, shape: Text): void {
  const { text, x, size, anchor = "middle" } = shape;
  const y = shape.y + size * BASELINE;
  context.font = `${size}px ${shape.font ?? SANS}`;
  context.textAlign = anchor === "middle" ? "center" : anchor;
  if (shape.halo) {
    context.strokeStyle = shape.halo;
    context.lineWidth = HALO_WIDTH;
    context.strokeText(text, x, y);
  }
  context.fillStyle = shape.fill;
  context.fillText(text, x, y);
}

/** Joins runs of outlines in one style, so that 2,000 bars are a few paths. */
function merged(shapes: Shape[]): Shape[] {
  const result: Shape[] = [];
  for (const shape of shapes) {
    const last = result.at(-1);
    if (last && "d" in last && "d" in shape && canJoin(last, shape)) {
      last.d += shape.d;
    } else {
      result.push({ ...shape });
    }
  }
  return result;
}

function canJoin(a: Outline, b: Outline): boolean {
  return (
    a.fill === b.fill &&
    a.stroke === b.stroke &&
    a.width === b.width &&
    a.dashed === b.dashed
  );
}
