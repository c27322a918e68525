import { fetchPacked } from "../assets";
import { h, whenNear } from "../dom";
import { themeChanges } from "../page/theme";
import { GridLayout } from "../panels/grid-layout";
import { paintGrid } from "../panels/grid-painter";
import { sharpContext } from "../panels/panel-view";
import { layOutPlot } from "../panels/plot-layout";
import { tableShapes } from "../panels/table-view";
import { Viewport } from "../panels/viewport";
import type { Axis, Panel, SceneData } from "../scene/data";
import { Scene } from "../scene/scene";
import { paintShapes } from "../scene/shapes";

// Drawn at this size whatever the tile's, as a picture would be.
const [WIDTH, HEIGHT] = [300, 225];
const FILL = 0.97;

/** One panel of one frame, without its axes. */
export class Thumbnail extends HTMLElement {
  connectedCallback(): void {
    // A tile without its picture is still a working link.
    whenNear(this, () => this.load().catch(() => {}));
  }

  private async load(): Promise<void> {
    const packed = await fetchPacked<SceneData>(this.dataset.src ?? "");
    const [panel] = new Scene(...packed).frame(0).panels;
    const canvas = h("canvas");
    const draw = () => {
      const context = sharpContext(canvas, WIDTH, HEIGHT, 2);
      canvas.removeAttribute("style");
      if (panel) paintBare(context, panel);
    };
    draw();
    themeChanges.addEventListener("change", draw);
    document.fonts.addEventListener("loadingdone", draw);
    this.replaceChildren(canvas);
  }
}

function paintBare(context: CanvasRenderingContext2D, panel: Panel): void {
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
