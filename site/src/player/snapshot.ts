import { h } from "../dom";
import { type PanelView, sharpContext } from "../panels/panel-view";
import type { Panel } from "../scene/data";
import { colour } from "../scene/palette";
import { paintShapes, type Shape, textWidth } from "../scene/shapes";

const MARGIN = 16;
const FONT_SIZE = 14;
const LINE = 20;

/** Downloads the panels as they are on screen, with the caption, as a PNG. */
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
    (sum, view) => sum + LINE + view.surface.clientHeight,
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
  }
  paintShapes(
    context,
    lines.map((line, index) => words(line, MARGIN + index * LINE)),
  );
  h("a", { href: canvas.toDataURL(), download: `${name}.png` }).click();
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
