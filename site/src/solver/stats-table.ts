import { button } from "../controls";
import { h } from "../dom";
import type { SceneData } from "../scene/data";
import { magnitude } from "../spanish";

const MOST_DIGITS = 40;

/** «Cifras»: each step's figures, to compare with the reader's own program. */
export class StatsTable {
  private readonly scroller = h("div", {
    class: "stats",
    tabindex: 0,
    role: "group",
    "aria-label": "Tabla de cifras",
  });
  readonly element: HTMLDetailsElement;
  private scene?: SceneData;
  private step = 0;

  constructor(
    private readonly onChoose: (step: number) => void,
    ...extras: HTMLElement[]
  ) {
    const summary = h("summary", {}, "Compara con tu programa: las cifras");
    this.element = h("details", {}, summary, this.scroller, ...extras);
    this.element.addEventListener("toggle", () => this.render());
  }

  load(scene: SceneData): void {
    this.scene = scene;
    this.render();
  }

  mark(step: number): void {
    const row = (at: number) =>
      this.scroller.querySelector(`[data-step="${at}"]`);
    row(this.step)?.removeAttribute("aria-current");
    row(step)?.setAttribute("aria-current", "step");
    this.step = step;
  }

  private render(): void {
    this.scroller.replaceChildren();
    if (!this.element.open || !this.scene) return;
    const headers = ["Ver", ...this.scene.columns];
    const heading = (name: string) => h("th", { scope: "col" }, name);
    const rows = this.scene.stats.map(
      (values, step) => values.some(Boolean) && this.row(values, step),
    );
    this.scroller.append(
      h(
        "table",
        { class: "listing-table" },
        h("thead", {}, h("tr", {}, ...headers.map(heading))),
        h("tbody", {}, ...rows),
      ),
    );
    this.mark(this.step);
  }

  private row(values: string[], step: number): HTMLElement {
    const jump = button(String(step), () => this.onChoose(step));
    jump.className = "link";
    jump.setAttribute("aria-label", `Ver el momento ${step}`);
    const cells = [jump, ...values.map(shortened)];
    return h("tr", { "data-step": step }, ...cells.map((c) => h("td", {}, c)));
  }
}

/** Both ends of a huge number, which is enough to compare it. */
function shortened(value: string): string {
  if (value.length <= MOST_DIGITS || !magnitude(value)) return value;
  return `${value.slice(0, 10)}…${value.slice(-10)} (${value.length} cifras)`;
}
