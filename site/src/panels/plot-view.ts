import { h, svg } from "../dom";
import type { Plot } from "../scene/data";
import { paintShapes, type Shape, toSvg } from "../scene/shapes";
import { listenToGestures } from "./gestures";
import { PanelView } from "./panel-view";
import { layOutPlot } from "./plot-layout";

export class PlotView extends PanelView<Plot> {
  private readonly drawing = svg("svg", { "aria-hidden": "true" });
  private shapes: Shape[] = [];

  constructor() {
    super("plot", h("div", { tabindex: 0, role: "img" }));
    this.surface.append(this.drawing);
    listenToGestures(this.surface, this.viewport);
  }

  protected draw(plot: Plot): void {
    const width = this.surface.clientWidth;
    const layout = layOutPlot(plot, width, this.tallest, this.viewport);
    this.shapes = layout.shapes;
    this.drawing.setAttribute("width", String(width));
    this.drawing.setAttribute("height", String(layout.height));
    this.drawing.setAttribute("viewBox", `0 0 ${width} ${layout.height}`);
    this.drawing.replaceChildren(...toSvg(layout.shapes));
    const axes = [plot.y.label, plot.x.label].filter(Boolean).join(" y ");
    const subject = plot.title || axes || "el texto de debajo la describe";
    this.surface.setAttribute("aria-label", `Gráfica: ${subject}`);
  }

  paint(context: CanvasRenderingContext2D): void {
    paintShapes(context, this.shapes);
  }
}
