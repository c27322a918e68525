import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { clamp } from "../dom";
import type { Axis, Plot } from "../scene/data";
import { markShapes } from "../scene/marks";
import { colour } from "../scene/palette";
import { box, type Shape, textWidth } from "../scene/shapes";
import { tickLabel } from "../spanish";
import type { Viewport } from "./viewport";

type Scale = ScaleContinuousNumeric<number, number>;
type Tick = [number, string];
type Range = [number, number];

const FONT_SIZE = 11.5;
// Room for a node or a label that sits on the edge of the axes.
const MARGIN = 14;
const LINE = 17;

export interface PlotDrawing {
  height: number;
  shapes: Shape[];
}

/** A plot's axes and marks, fitted to a box of the given width. */
export function layOutPlot(
  plot: Plot,
  width: number,
  tallest: number,
  viewport: Viewport,
): PlotDrawing {
  const unzoomed = ticksOf(plot.y, scaleOf(plot.y, [0, 200]), [0, 200], 40);
  const labelWidths = unzoomed.map(([, text]) => textWidth(text, FONT_SIZE));
  const left = Math.max(MARGIN, ...labelWidths.map((size) => size + 10));
  const top = MARGIN + (plot.y.label ? LINE : 0);
  const hasTicks = plot.x.ticks?.length !== 0;
  const below = (hasTicks ? LINE + 4 : MARGIN) + (plot.x.label ? LINE : 0);
  // A phone keeps most of the height, or the labels would collide.
  const natural = Math.max(width, Math.min(420, width * 1.3)) / plot.aspect;
  const height = Math.round(clamp(natural, top + below + 30, tallest));
  const across: Range = [left, width - MARGIN];
  const down: Range = [height - below, top];

  const [spanX, spanY] = plot.same_scale
    ? evenRanges(plot, across, down)
    : [across, down];
  const x = scaleOf(plot.x, [
    viewport.x(spanX[0], width),
    viewport.x(spanX[1], width),
  ]);
  const y = scaleOf(plot.y, [
    viewport.y(spanY[0], height),
    viewport.y(spanY[1], height),
  ]);

  const style = { size: FONT_SIZE, fill: colour("faint-text") };
  const rule = { stroke: colour("rule"), width: 1 };
  const [rules, labels]: [Shape[], Shape[]] = [[], []];
  for (const [at, text] of ticksOf(plot.y, y, down, 40)) {
    rules.push({ ...rule, d: `M${left} ${at}H${across[1]}` });
    labels.push({ ...style, text, x: left - 6, y: at, anchor: "end" });
  }
  for (const [at, text] of uncrowded(ticksOf(plot.x, x, across, 70))) {
    const half = textWidth(text, FONT_SIZE) / 2;
    const middle = clamp(at, half, width - half);
    rules.push({ ...rule, d: `M${at} ${down[0]}v4` });
    labels.push({ ...style, text, x: middle, y: down[0] + 13 });
  }
  if (hasTicks) rules.push({ ...rule, d: `M${left} ${down[0]}H${across[1]}` });
  if (plot.x.label) {
    const middle = (across[0] + across[1]) / 2;
    labels.push({ ...style, text: plot.x.label, x: middle, y: height - 9 });
  }
  if (plot.y.label) {
    labels.push({ ...style, text: plot.y.label, x: 2, y: 9, anchor: "start" });
  }

  const at = (a: number, b: number): Range => [tenths(x(a)), tenths(y(b))];
  const marks = markShapes(plot.marks, { at, width });
  const gutters = box(0, 0, left - 3, height) + box(0, down[0], width, below);
  const mask = viewport.zoom > 1 ? [{ d: gutters, fill: colour("paper") }] : [];
  return { height, shapes: [...rules, ...marks, ...mask, ...labels] };
}

function tenths(pixel: number): number {
  // A log scale sends zero to infinity, which would void the whole path.
  return Math.round(clamp(pixel, -1e6, 1e6) * 10) / 10;
}

function scaleOf(axis: Axis, range: Range): Scale {
  const scale: Scale = axis.log ? scaleLog() : scaleLinear();
  return scale.domain([axis.low, axis.high]).range(range);
}

/** The ranges, one of them narrowed so that a unit is the same on both. */
function evenRanges(plot: Plot, across: Range, down: Range): [Range, Range] {
  const extent = (axis: Axis) => Math.abs(axis.high - axis.low) || 1;
  const unit = Math.min(
    (across[1] - across[0]) / extent(plot.x),
    (down[0] - down[1]) / extent(plot.y),
  );
  const around = ([from, to]: Range, length: number): Range => [
    (from + to - length) / 2,
    (from + to + length) / 2,
  ];
  return [
    around(across, unit * extent(plot.x)),
    around(down, -unit * extent(plot.y)),
  ];
}

/** The ticks within `range`, as pixels, about `spacing` apart. */
function ticksOf(
  axis: Axis,
  scale: Scale,
  range: Range,
  spacing: number,
): Tick[] {
  const [from, to] = [Math.min(...range), Math.max(...range)];
  const inView = scale.copy().domain([scale.invert(from), scale.invert(to)]);
  const count = Math.max(2, Math.round((to - from) / spacing));
  const ticks = axis.ticks ?? automaticTicks(axis, inView, count);
  return ticks
    .map(([value, text]): Tick => [scale(value), text])
    .filter(([pixel]) => pixel > from - 1 && pixel < to + 1);
}

function automaticTicks(axis: Axis, scale: Scale, count: number): Tick[] {
  let values = scale.ticks(count);
  const powers = values.filter((value) => /^1e/.test(value.toExponential()));
  if (axis.log && powers.length > 1) values = powers;
  // Most axes count things: halves only show when nothing else would.
  const whole = values.filter(Number.isInteger);
  if (!axis.log && whole.length > 1) values = whole;
  // An even scale reads best in one notation, that of its largest tick.
  const largest = Math.max(...values.map(Math.abs));
  return values.map((v) => [v, tickLabel(v, axis.log ? v : largest)]);
}

function uncrowded(ticks: Tick[]): Tick[] {
  const half = ([, text]: Tick) => textWidth(text, FONT_SIZE) / 2 + 1.5;
  for (let stride = 1; ; stride++) {
    const kept = ticks.filter((_, index) => index % stride === 0);
    const fits = kept.every((tick, index) => {
      const next = kept[index + 1];
      return !next || Math.abs(next[0] - tick[0]) >= half(tick) + half(next);
    });
    if (fits) return kept;
  }
}
