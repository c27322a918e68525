import { h, magnification } from "../dom";
import { type PanelView, sharpContext } from "../panels/panel-view";
import type { Panel } from "../scene/data";
import { colour, RAMP_STOPS, textOn } from "../scene/palette";
import { box, MONO, paintShapes, type Shape, textWidth } from "../scene/shapes";

const MARGIN = 16;
const FONT_SIZE = 14;
const LINE = 20;
const LEGEND_GAP = 5;

/** Downloads the panels as on screen, with legends and caption, as a PNG. */
export function saveSnapshot(
  views: PanelView<Panel>[],
  caption: string,
  name: string,
): void {
  const inner = Math.max(...views.map((view) => view.surface.clientWidth));
  const words = (text: string, y: number): Shape => ({
    text,
    x: 0,
    y: y + LINE / 2,
    size: FONT_SIZE,
    anchor: "start",
    fill: colour("ink"),
  });
  const lines = wrapped(caption, inner);
  const height = views.reduce(
    (sum, view) => sum + LINE + view.surface.clientHeight + legendHeight(view),
    lines.length * LINE + 3 * MARGIN,
  );
  const canvas = h("canvas");
  const width = inner + 2 * MARGIN;
  const density = Math.max(devicePixelRatio, 2);
  const context = sharpContext(canvas, width, height, density);
  context.fillStyle = colour("paper");
  context.fillRect(0, 0, width, height);
  context.translate(MARGIN, MARGIN);
  for (const view of views) {
    const { clientWidth, clientHeight } = view.surface;
    paintShapes(context, [words(view.heading, 0)]);
    context.save();
    context.translate((inner - clientWidth) / 2, LINE);
    context.beginPath();
    context.rect(0, 0, clientWidth, clientHeight);
    context.clip();
    view.paint(context);
    context.restore();
    context.translate(0, LINE + clientHeight);
    paintLegend(context, view.legend, inner);
    context.translate(0, legendHeight(view));
  }
  paintShapes(
    context,
    lines.map((line, index) => words(line, MARGIN + index * LINE)),
  );
  h("a", { href: canvas.toDataURL(), download: `${name}.png` }).click();
}

function legendHeight({ legend }: PanelView<Panel>): number {
  return legend.clientHeight && legend.clientHeight + 2 * LEGEND_GAP;
}

/** Copies each swatch and label from where the page has laid it out. */
function paintLegend(
  context: CanvasRenderingContext2D,
  legend: HTMLElement,
  room: number,
): void {
  const scale = magnification(legend);
  const measure = (thing: Element | Range) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return new DOMRect(x / scale, y / scale, width / scale, height / scale);
  };
  const frame = measure(legend);
  const size = Number.parseFloat(getComputedStyle(legend).fontSize);
  const range = new Range();
  for (const piece of [...legend.children].flatMap((key) => [
    ...key.childNodes,
  ])) {
    range.selectNode(piece);
    const { left, top, width, height } = measure(range);
    const x = left - frame.left + (room - frame.width) / 2;
    const y = top - frame.top + LEGEND_GAP;
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (!(piece instanceof HTMLElement)) {
      const text = piece.textContent ?? "";
      paintShapes(context, [{ ...middle, text, size, fill: colour("ink") }]);
    } else if (piece.matches(".ramp")) {
      const ramp = context.createLinearGradient(x, 0, x + width, 0);
      for (const [index, stop] of RAMP_STOPS.entries()) {
        ramp.addColorStop(index / (RAMP_STOPS.length - 1), colour(stop));
      }
      context.fillStyle = ramp;
      context.fillRect(x, y, width, height);
    } else {
      const fill = getComputedStyle(piece).backgroundColor;
      const text = piece.dataset.symbol ?? "";
      paintShapes(context, [
        { d: box(x, y, width, height), fill, stroke: colour("rule"), width: 1 },
        { ...middle, text, size: 11.5, fill: textOn(fill), font: MONO },
      ]);
    }
  }
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (!lines.length || textWidth(longer, FONT_SIZE) > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
