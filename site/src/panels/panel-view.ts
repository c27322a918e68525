import { h, setText } from "../dom";
import type { Key, Panel, Ramp } from "../scene/data";
import { Viewport } from "./viewport";

/** What the three panels share: a title, a legend, and a way to be saved. */
export abstract class PanelView<Data extends Panel> {
  readonly element: HTMLElement;
  readonly viewport = new Viewport(() => this.redraw());
  readonly legend = h("div", { class: "legend" });
  protected data?: Data;
  /** The height that the drawing may take. */
  protected tallest = 0;

  private readonly title = h("div", { class: "panel-title" });
  private legendShown = "";

  constructor(
    readonly kind: Data["kind"],
    readonly surface: HTMLElement,
  ) {
    surface.classList.add("surface");
    const parts = [this.title, surface, this.legend];
    this.element = h("div", { class: `panel panel-${kind}` }, ...parts);
  }

  show(data: Data, tallest: number): void {
    this.data = data;
    this.tallest = tallest;
    setText(this.title, data.title);
    this.showLegend(data.legend, data.kind === "grid" ? data.ramp : null);
    this.redraw();
  }

  get heading(): string {
    return this.data?.title ?? "";
  }

  redraw(): void {
    this.surface.classList.toggle("zoomed", this.viewport.zoom > 1);
    if (this.data && this.surface.clientWidth) this.draw(this.data);
  }

  protected abstract draw(data: Data): void;

  /** Paints what it now shows, from the context's origin. */
  abstract paint(context: CanvasRenderingContext2D): void;

  private showLegend(keys: Key[], ramp: Ramp | null): void {
    const content = JSON.stringify([keys, ramp]);
    if (content === this.legendShown) return;
    this.legendShown = content;
    const listed = keys.filter((key) => key.label);
    this.legend.replaceChildren(...listed.map(legendEntry));
    if (!ramp) return;
    const scale = [ramp.low, h("i", { class: "ramp" }), ramp.high];
    const name = ramp.label && `${ramp.label}: `;
    this.legend.append(h("span", {}, name, ...scale));
  }
}

export function legendEntry({ label, role, symbol }: Key): HTMLElement {
  const swatch = h("i", {
    class: `swatch role-${role}`,
    "data-symbol": symbol,
  });
  return h("span", {}, swatch, label);
}

/** Sizes a canvas for the screen's density, and returns it blank. */
export function sharpContext(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  density = devicePixelRatio,
): CanvasRenderingContext2D {
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("No 2D canvas");
  context.scale(density, density);
  return context;
}
