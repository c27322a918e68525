import { button } from "../controls";
import { h } from "../dom";
import { themeChanges } from "../page/theme";
import { GridView } from "../panels/grid-view";
import { legendEntry } from "../panels/panel-view";
import type { Key } from "../scene/data";

const TALLEST = 380;
const LARGEST_SIDE = 400;
const NOT_A_GRID =
  "Para dibujar, la entrada tiene que ser una cuadrícula de este día. Carga un ejemplo o corrige el texto.";

interface Handlers {
  /** `continues` is whether it is more of the same stroke. */
  draw(text: string, continues: boolean): void;
  undo(): void;
}

/** Draws on the starting grid. The text is the truth, and this follows it. */
export class Editor {
  private readonly view: GridView;
  private readonly remark = h("p", { class: "remark", role: "status" });
  /** The lines above the grid, which is the text's last section. */
  private preamble: string[] = [];
  /** For each cell, the index of its brush. */
  private rows: number[][] = [];
  private brush = 0;
  private strokeBrush = 0;
  /** The last cell of the stroke under way. */
  private strokeEnd?: [number, number];
  private readonly undo = button("Deshacer", () => this.handlers.undo());

  constructor(
    private readonly root: HTMLElement,
    private readonly brushes: Key[],
    alive: AbortSignal,
    private readonly handlers: Handlers,
  ) {
    this.view = new GridView({
      instructions: "Las flechas eligen una casilla, y el espacio la pinta.",
      move: (x, y) => this.moveTo(x, y),
      tap: (x, y) => this.stroke(x, y),
      stroke: (x, y) => this.stroke(x, y),
    });
    this.view.surface.addEventListener("pointerdown", () => {
      this.strokeEnd = undefined;
      this.view.surface.focus({ preventScroll: true });
    });
    this.view.surface.addEventListener("keydown", (event) => {
      const cell = this.view.highlight;
      if (!cell || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      this.strokeEnd = undefined;
      this.stroke(cell.x, cell.y);
      this.moveTo(cell.x, cell.y);
    });
    root.append(this.toolbar(), this.view.element, this.remark);
    const redraw = () => this.view.redraw();
    themeChanges.addEventListener("change", redraw, { signal: alive });
    addEventListener("resize", redraw, { signal: alive });
  }

  show(text: string, canUndo: boolean): void {
    if (this.root.hidden) return;
    this.undo.setAttribute("aria-disabled", String(!canUndo));
    const symbols = this.brushes.map(({ symbol }) => symbol.toLowerCase());
    const lines = text
      .trim()
      .split("\n")
      .map((line) => line.trim());
    this.preamble = lines.splice(0, lines.lastIndexOf("") + 1);
    const rows = lines.map((line) =>
      [...line.toLowerCase()].map((symbol) => symbols.indexOf(symbol)),
    );
    const width = rows[0]?.length ?? 0;
    const isGrid =
      width > 0 &&
      rows.every((row) => row.length === width && !row.includes(-1));
    this.rows = isGrid ? rows : [];
    this.view.element.hidden = !isGrid;
    this.remark.textContent = isGrid ? "" : NOT_A_GRID;
    if (!isGrid) return;
    const blank = { title: "", ramp: null, hexagonal: false, explain: true };
    const bare = { labels: [], columns: [], rows: [], marks: [] };
    const legend = this.brushes.map((key) => ({ ...key, label: "" }));
    const cells = Uint8Array.from(rows.flat());
    const size = { width, height: rows.length };
    this.view.show(
      { kind: "grid", cells, legend, ...size, ...blank, ...bare },
      TALLEST,
    );
  }

  /** The last brush is the background: it erases, and fills new cells. */
  private get background(): number {
    return this.brushes.length - 1;
  }

  private toolbar(): HTMLElement {
    const choices = this.brushes.map((key, index) => {
      const checked = index === 0;
      const radio = h("input", { type: "radio", name: "pincel", checked });
      radio.addEventListener("change", () => {
        this.brush = index;
      });
      return h("label", {}, radio, legendEntry(key));
    });
    const palette = { role: "radiogroup", "aria-label": "Pincel" };
    return h(
      "div",
      { class: "editor-tools" },
      h("div", { class: "legend", ...palette }, ...choices),
      this.undo,
      button("Ampliar", () => this.grow()),
      button("Vaciar", () =>
        this.publish(this.rows.map((row) => row.map(() => this.background))),
      ),
    );
  }

  private moveTo(x: number, y: number): void {
    this.view.highlight = { x, y };
    this.view.redraw();
    const { label } = this.brushes[this.rows[y]?.[x] ?? 0] ?? {};
    this.remark.textContent = `Fila ${y + 1}, columna ${x + 1}: ${label}.`;
  }

  private stroke(x: number, y: number): void {
    const { strokeEnd } = this;
    if (!strokeEnd) {
      const isPainted = this.rows[y]?.[x] === this.brush;
      const other = this.brush === this.background ? 0 : this.background;
      this.strokeBrush = isPainted ? other : this.brush;
    }
    // A fast drag reports few points: fill the cells between them.
    const [fromX, fromY] = strokeEnd ?? [x, y];
    const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY), 1);
    for (let step = 1; step <= steps; step++) {
      const row = this.rows[Math.round(fromY + ((y - fromY) * step) / steps)];
      const column = Math.round(fromX + ((x - fromX) * step) / steps);
      if (row) row[column] = this.strokeBrush;
    }
    this.strokeEnd = [x, y];
    this.publish(this.rows, Boolean(strokeEnd));
  }

  private grow(): void {
    if (!this.rows.length || this.rows.length >= LARGEST_SIDE) return;
    const wider = this.rows.map((row) => [...row, this.background]);
    this.publish([...wider, wider[0]?.map(() => this.background) ?? []]);
  }

  private publish(rows: number[][], continues = false): void {
    const line = (row: number[]) =>
      row.map((brush) => this.brushes[brush]?.symbol).join("");
    const lines = [...this.preamble, ...rows.map(line)];
    if (rows.length) this.handlers.draw(`${lines.join("\n")}\n`, continues);
  }
}
