import { clamp } from "../dom";
import type { Mark, Role, Side } from "./data";
import { colour, textOn } from "./palette";
import { box, type Shape, type Text, textWidth } from "./shapes";

type Pixel = [number, number];
type Of<Kind> = Extract<Mark, { kind: Kind }>;

/** From a panel's units to its pixels. */
export interface Space {
  at(x: number, y: number): Pixel;
  /** Labels are nudged to stay within this width. */
  width: number;
}

const FONT_SIZE = 12.5;
const NODE_RADIUS = 11;
const SIDES: Record<Side, [number, number, Text["anchor"]]> = {
  center: [0, 0, "middle"],
  above: [0, -11, "middle"],
  below: [0, 12, "middle"],
  left: [-7, 0, "end"],
  right: [7, 0, "start"],
};

/** The marks as shapes, with every text on top. */
export function markShapes(marks: Mark[], space: Space): Shape[] {
  const nodes = new Map<string, number>();
  let dots = 0;
  for (const mark of marks) {
    if (mark.kind !== "point") continue;
    if (mark.label) nodes.set(`${mark.x},${mark.y}`, nodeReach(mark.label));
    else dots++;
  }
  const shapes = marks.flatMap((mark): Shape[] => {
    switch (mark.kind) {
      case "point":
        return point(mark, space, dotRadius(dots));
      case "link":
        return link(mark, space, nodes.get(`${mark.x2},${mark.y2}`));
      case "path":
        return path(mark, space);
      case "area":
        return [area(mark, space)];
      case "rect":
        return rect(mark, space);
      default:
        return [label(mark.text, space.at(mark.x, mark.y), mark.side, space)];
    }
  });
  return [
    ...shapes.filter((shape) => "d" in shape),
    ...shapes.filter((shape) => "text" in shape),
  ];
}

/** The pale roles suit areas; as thin lines they need a stronger shade. */
function lineColour(role: Role): string {
  return colour(role === "muted" || role === "empty" ? "faint-line" : role);
}

function dotRadius(count: number): number {
  return clamp(30 / Math.sqrt(count), 1.6, 4.5);
}

function nodeReach(text: string): number {
  return Math.max(textWidth(text, FONT_SIZE) / 2 + 5 - NODE_RADIUS, 0);
}

function capsule([x, y]: Pixel, radius: number, reach = 0): string {
  const turn = (dy: number) => `a${radius} ${radius} 0 0 1 0 ${dy}`;
  const start = `M${x - reach} ${y - radius}`;
  return `${start}h${2 * reach}${turn(2 * radius)}h${-2 * reach}${turn(-2 * radius)}z`;
}

function point(mark: Of<"point">, space: Space, radius: number): Shape[] {
  const [x, y] = space.at(mark.x, mark.y);
  if (!mark.label) {
    const size = mark.role === "active" ? Math.max(radius, 4.5) : radius;
    return [{ d: capsule([x, y], size), fill: lineColour(mark.role) }];
  }
  const fill = colour(mark.role);
  const isActive = mark.role === "active";
  return [
    {
      d: capsule([x, y], NODE_RADIUS, nodeReach(mark.label)),
      fill,
      stroke: colour(isActive ? "ink" : "faint-line"),
      width: isActive ? 2 : 0.75,
    },
    { text: mark.label, x, y, fill: textOn(fill), size: FONT_SIZE },
  ];
}

function link(mark: Of<"link">, space: Space, nodeAtEnd?: number): Shape[] {
  const [x1, y1] = space.at(mark.x1, mark.y1);
  let [x2, y2] = space.at(mark.x2, mark.y2);
  const cx = (x1 + x2) / 2 + 2 * mark.bend * (y2 - y1);
  const cy = (y1 + y2) / 2 - 2 * mark.bend * (x2 - x1);
  const middle: Pixel = [(x1 + x2) / 4 + cx / 2, (y1 + y2) / 4 + cy / 2];
  const length = Math.hypot(x2 - cx, y2 - cy) || 1;
  const [ux, uy] = [(x2 - cx) / length, (y2 - cy) / length];
  if (mark.arrow && nodeAtEnd !== undefined) {
    const toEdge = Math.min(
      NODE_RADIUS + nodeAtEnd,
      NODE_RADIUS / Math.abs(uy),
    );
    [x2, y2] = [x2 - ux * (toEdge + 2), y2 - uy * (toEdge + 2)];
  }
  const shapes: Shape[] = [
    line(`M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}`, mark.role),
  ];
  if (mark.arrow) {
    const size = Math.min(8, length * 1.2);
    const wing = (side: number) =>
      `${x2 - size * (ux + side * uy)} ${y2 - size * (uy - side * ux)}`;
    const tip = `${x2 + ux * 1.5} ${y2 + uy * 1.5}`;
    const d = `M${tip}L${wing(0.5)}L${wing(-0.5)}z`;
    shapes.push({ d, fill: lineColour(mark.role) });
  }
  if (mark.label) shapes.push(label(mark.label, middle, "center", space));
  return shapes;
}

function line(d: string, role: Role): Shape {
  const isMuted = role === "muted";
  const width = isMuted ? 1.2 : role === "active" ? 3 : 2;
  return { d, stroke: lineColour(role), width, dashed: isMuted };
}

function path(mark: Of<"path">, space: Space): Shape[] {
  const pixels = mark.points.map(([x, y]) => space.at(x, y));
  if (!pixels.length) return [];
  if (!mark.dotted) return [line(`M${pixels.join("L")}`, mark.role)];
  const radius = Math.min(dotRadius(pixels.length), 3.5);
  const d = pixels.map((pixel) => capsule(pixel, radius)).join("");
  return [{ d, fill: lineColour(mark.role) }];
}

function area(mark: Of<"area">, space: Space): Shape {
  const pixels = mark.points.map(([x, y]) => space.at(x, y));
  return { d: `M${pixels.join("L")}z`, fill: colour(mark.role) };
}

function rect(mark: Of<"rect">, space: Space): Shape[] {
  const [x1, y1] = space.at(mark.x1, mark.y1);
  const [x2, y2] = space.at(mark.x2, mark.y2);
  const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const d = box(Math.min(x1, x2), Math.min(y1, y2), width, height);
  const fill = colour(mark.role);
  const shapes = [mark.outline ? line(d, mark.role) : { d, fill }];
  const size = Math.min(FONT_SIZE, height, width / textWidth(mark.label, 1));
  if (mark.label && size >= 8) {
    const ink = mark.outline ? colour("ink") : textOn(fill);
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    shapes.push({ text: mark.label, x, y, fill: ink, size });
  }
  return shapes;
}

function label(text: string, [x, y]: Pixel, side: Side, space: Space): Text {
  const [dx, dy, anchor] = SIDES[side];
  const width = textWidth(text, FONT_SIZE);
  const before = { start: 0, middle: width / 2, end: width }[
    anchor ?? "middle"
  ];
  const isInView = x >= 0 && x <= space.width;
  return {
    text,
    x: isInView ? clamp(x + dx, before, space.width - width + before) : x + dx,
    y: y + dy,
    anchor,
    size: FONT_SIZE,
    fill: colour("ink"),
    halo: colour("paper"),
  };
}
