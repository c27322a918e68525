import type { Axis, Panel } from "../scene/data";
import { paintShapes } from "../scene/shapes";
import { GridLayout } from "./grid-layout";
import { paintGrid } from "./grid-painter";
import { layOutPlot } from "./plot-layout";
import { tableShapes } from "./table-view";
import { Viewport } from "./viewport";

// Drawn at this size wherever it goes, as a picture would be.
export const [WIDTH, HEIGHT] = [300, 225];
const FILL = 0.97;

/** A panel without its axes, as a picture. */
export function paintBare(
  context: CanvasRenderingContext2D,
  panel: Panel,
): void {
  const blank = (labels: string[]) => labels.map(() => "");
  const hidden = (axis: Axis) => ({ ...axis, label: "", ticks: [] });
  if (panel.kind === "grid") {
    const bands = { columns: blank(panel.columns), rows: blank(panel.rows) };
    const grid = { ...panel, ...bands };
    const layout = new GridLayout(grid, WIDTH, HEIGHT, new Viewport());
    // The layout keeps cells at a readable size; a picture fills its frame.
    const { across, down, cell } = layout;
    const width = (across.span + (grid.hexagonal ? 0.5 : 0)) * cell;
    const height = down.span * down.pitch;
    const scale = FILL * Math.min(WIDTH / width, HEIGHT / height);
    context.translate(WIDTH / 2, HEIGHT / 2);
    context.scale(scale, scale);
    context.translate(-across.origin - width / 2, -down.origin - height / 2);
    paintGrid(context, layout);
  } else if (panel.kind === "plot") {
    const plot = {
      ...panel,
      x: hidden(panel.x),
      y: hidden(panel.y),
      aspect: 1,
    };
    paintShapes(
      context,
      layOutPlot(plot, WIDTH, HEIGHT, new Viewport()).shapes,
    );
  } else {
    paintShapes(context, tableShapes(panel, WIDTH, HEIGHT));
  }
}
