import { h, Latest, setText } from "../dom";
import { GridView } from "../panels/grid-view";
import type { PanelView } from "../panels/panel-view";
import { PlotView } from "../panels/plot-view";
import { TableView } from "../panels/table-view";
import { asFailure } from "../python/failure";
import type { Cell, Explanation, Frame, Panel } from "../scene/data";

export type Explainer = (
  step: number,
  cell: Cell,
  signal: AbortSignal,
) => Promise<Explanation | null>;

const INVITATION =
  "Toca una casilla, o elígela con las flechas, para preguntarle por qué.";
const PATIENCE_MS = 300;
// A grid with more columns than this needs a row to itself.
const DENSE = 220;
// The panels below it take this share of its height.
const FOOTNOTE_SHARE = 0.6;

/** A frame's panels, and the answer to «why?» for the chosen cell. */
export class Stage {
  readonly element = h("div", { class: "stage" });
  views: PanelView<Panel>[] = [];
  cell?: Cell;
  /** The panel that the zoom buttons act on: the one last touched. */
  current?: PanelView<Panel>;

  /** Goes with the controls, which stay in sight while the panels scroll. */
  readonly why = h("p", { class: "why", "aria-live": "polite" });

  private readonly invitation = h("p", { class: "invitation" }, INVITATION);
  private readonly asking = new Latest();
  private shown?: { frame: Frame; step: number; explain?: Explainer };

  constructor(
    private readonly onChoose: () => void,
    /** Told where on the screen the cell just explained ends. */
    private readonly onAnswer: (cellBottom: number) => void,
  ) {
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.cell) return;
      event.preventDefault();
      this.choose(undefined);
    });
  }

  reset(): void {
    this.asking.abort();
    this.views = [];
    this.shown = this.cell = undefined;
    this.element.replaceChildren();
    this.answer("");
  }

  show(frame: Frame, step: number, explain?: Explainer): void {
    this.shown = { frame, step, explain };
    const kinds = frame.panels.map((panel) => panel.kind).join();
    if (kinds !== this.views.map((view) => view.kind).join()) {
      this.views = frame.panels.map((panel, at) => this.makeView(panel, at));
      this.current = this.views.find((view) => view.kind !== "table");
      this.element.replaceChildren(...this.views.map((view) => view.element));
    }
    const isDense = (panel: Panel) =>
      panel.kind === "grid" && panel.width > DENSE;
    // The styles put panels side by side only if this names them.
    this.element.dataset.panels = frame.panels.some(isDense) ? "" : kinds;
    const askable = frame.panels.findIndex(
      (panel) => panel.kind === "grid" && panel.explain,
    );
    if (askable < 0) this.invitation.remove();
    else if (!this.invitation.isConnected)
      this.views[askable]?.element.after(this.invitation);
    this.ask();
  }

  draw(tallest: number): void {
    const panels = [...(this.shown?.frame.panels.entries() ?? [])];
    // Tables go first, since the drawings take the width that they leave.
    for (const [index, panel] of panels) {
      if (panel.kind === "table") this.views[index]?.show(panel, tallest);
    }
    for (const [index, panel] of panels) {
      const isFootnote = index > 0 && !this.element.dataset.panels;
      const height = isFootnote ? tallest * FOOTNOTE_SHARE : tallest;
      if (panel.kind !== "table") this.views[index]?.show(panel, height);
    }
  }

  redraw(): void {
    for (const view of this.views) view.redraw();
  }

  /** The chosen cell, if this frame has it. */
  get chosen(): Cell | undefined {
    const { cell } = this;
    const grid = cell && this.shown?.frame.panels[cell.panel];
    if (!cell || grid?.kind !== "grid" || !grid.explain) return undefined;
    return cell.x < grid.width && cell.y < grid.height ? cell : undefined;
  }

  private makeView({ kind }: Panel, panel: number): PanelView<Panel> {
    if (kind === "table") return new TableView();
    const choose = (x: number, y: number) => this.choose({ panel, x, y });
    const instructions = "Las flechas eligen una casilla y la explican.";
    const view =
      kind === "plot"
        ? new PlotView()
        : new GridView({ instructions, move: choose, tap: choose });
    view.surface.addEventListener("focus", () => {
      this.current = view;
    });
    return view;
  }

  private async choose(cell: Cell | undefined): Promise<void> {
    this.cell = cell;
    this.onChoose();
    const asked = this.ask();
    this.redraw();
    await asked;
    const view = cell && cell === this.cell && this.views[cell.panel];
    if (view instanceof GridView) this.onAnswer(view.highlightBottom);
  }

  private answer(text: string): void {
    const { why } = this;
    setText(why, text);
    // It only grows, so that the controls stay under the reader's finger.
    why.style.minHeight = text && `${why.offsetHeight}px`;
  }

  private async ask(): Promise<void> {
    const signal = this.asking.begin();
    const cell = this.chosen;
    this.highlight(cell);
    if (!cell || !this.shown?.explain) {
      this.answer("");
      return;
    }
    const wait = () => this.answer("Preguntándoselo a Python…");
    const timer = setTimeout(() => signal.aborted || wait(), PATIENCE_MS);
    try {
      const explanation = await this.shown.explain(
        this.shown.step,
        cell,
        signal,
      );
      if (signal.aborted) return;
      this.answer(explanation?.text ?? "");
      this.highlight(cell, explanation ?? undefined);
      this.views[cell.panel]?.redraw();
    } catch (error) {
      if (!signal.aborted) this.answer(asFailure(error).message);
    } finally {
      clearTimeout(timer);
    }
  }

  private highlight(cell?: Cell, explanation?: Explanation): void {
    for (const [index, view] of this.views.entries()) {
      if (!(view instanceof GridView)) continue;
      const isHere = cell?.panel === index;
      view.highlight = isHere ? { ...cell, explanation } : undefined;
    }
  }
}
