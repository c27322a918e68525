import { clamp, h, magnification } from "../dom";
import type { Grid } from "../scene/data";
import { listenToGestures } from "./gestures";
import { GridLayout } from "./grid-layout";
import { type Highlight, paintGrid } from "./grid-painter";
import { PanelView, sharpContext } from "./panel-view";

const PROJECTED_CELL = 120;

type CellHandler = (x: number, y: number) => void;

export interface GridHandlers {
  /** What the keyboard does here, for those who cannot see it. */
  instructions: string;
  move: CellHandler;
  tap: CellHandler;
  stroke?: CellHandler;
}

export class GridView extends PanelView<Grid> {
  highlight?: Highlight;
  private readonly canvas = h("canvas");
  private layout?: GridLayout;

  constructor(private readonly handlers: GridHandlers) {
    super("grid", h("div", { tabindex: 0 }));
    this.surface.append(this.canvas);
    const { tap, stroke } = handlers;
    const cellAt = (x: number, y: number) =>
      this.data?.explain ? this.layout?.cellAt(x, y) : undefined;
    listenToGestures(this.surface, this.viewport, {
      tap: (x, y) => {
        const cell = cellAt(x, y);
        if (cell) tap(...cell);
      },
      stroke:
        stroke &&
        ((x, y) => {
          const cell = cellAt(x, y);
          if (cell) stroke(...cell);
        }),
      arrow: (dx, dy) => this.moveBy(dx, dy),
    });
  }

  protected draw(grid: Grid): void {
    const { surface } = this;
    const width = surface.clientWidth;
    const largest = surface.closest(".screen") ? PROJECTED_CELL : undefined;
    const { tallest, viewport } = this;
    this.layout = new GridLayout(grid, width, tallest, viewport, largest);
    const density = devicePixelRatio * magnification(surface);
    this.paint(sharpContext(this.canvas, width, this.layout.height, density));
    const name = `${grid.title || "Cuadrícula"}, de ${grid.width} por ${grid.height}.`;
    const help = grid.explain ? ` ${this.handlers.instructions}` : "";
    surface.classList.toggle("askable", grid.explain);
    surface.setAttribute("role", grid.explain ? "application" : "img");
    surface.setAttribute("aria-label", name + help);
  }

  paint(context: CanvasRenderingContext2D): void {
    if (this.layout) paintGrid(context, this.layout, this.highlight);
  }

  /** Where the chosen cell ends, from the top of the screen. */
  get highlightBottom(): number {
    const { layout, highlight, surface } = this;
    if (!layout || !highlight) return 0;
    const [, middle] = layout.at(highlight.x, highlight.y);
    const bottom = Math.min(middle + layout.cell, layout.height);
    return surface.getBoundingClientRect().top + bottom;
  }

  private moveBy(dx: number, dy: number): boolean {
    const { layout, highlight } = this;
    if (!layout?.grid.explain) return false;
    const { width, height } = layout.grid;
    const x = highlight ? clamp(highlight.x + dx, 0, width - 1) : width >> 1;
    const y = highlight ? clamp(highlight.y + dy, 0, height - 1) : height >> 1;
    const [pixelX, pixelY] = layout.at(x, y);
    const backIntoView = (share: number) => clamp(share, 0.15, 0.85) - share;
    this.viewport.panBy(
      backIntoView(pixelX / layout.width),
      backIntoView(pixelY / layout.height),
    );
    this.handlers.move(x, y);
    return true;
  }
}
