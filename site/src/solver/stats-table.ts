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
  private frame = 0;
  /** Each row, with the first frame that it stands for. */
  private rows: [number, HTMLElement][] = [];

  constructor(
    private readonly onChoose: (frame: number) => void,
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

  mark(frame: number): void {
    const row = (at: number) => this.rows.findLast(([from]) => from <= at)?.[1];
    row(this.frame)?.removeAttribute("aria-current");
    row(frame)?.setAttribute("aria-current", "step");
    this.frame = frame;
  }

  private render(): void {
    this.scroller.replaceChildren();
    this.rows = [];
    if (!this.element.open || !this.scene) return;
    const headers = ["Ver", ...this.scene.columns];
    const heading = (name: string) => h("th", { scope: "col" }, name);
    const { stats, steps } = this.scene;
    // A step told in several frames takes one row.
    const said = (frame: number) =>
      JSON.stringify([steps[frame], stats[frame]]);
    for (const [frame, values] of stats.entries()) {
      if (!values.some(Boolean) || said(frame) === said(frame - 1)) continue;
      this.rows.push([frame, this.row(values, frame, String(steps[frame]))]);
    }
    this.scroller.append(
      h(
        "table",
        { class: "listing-table" },
        h("thead", {}, h("tr", {}, ...headers.map(heading))),
        h("tbody", {}, ...this.rows.map(([, row]) => row)),
      ),
    );
    this.mark(this.frame);
  }

  private row(values: string[], frame: number, step: string): HTMLElement {
    const jump = button(step, () => this.onChoose(frame));
    jump.className = "link";
    jump.setAttribute("aria-label", `Ver el momento ${step}`);
    const cells = [jump, ...values.map(shortened)];
    return h("tr", {}, ...cells.map((c) => h("td", {}, c)));
  }
}

/** Both ends of a huge number, which is enough to compare it. */
function shortened(value: string): string {
  if (value.length <= MOST_DIGITS || !magnitude(value)) return value;
  return `${value.slice(0, 10)}…${value.slice(-10)} (${value.length} cifras)`;
}
