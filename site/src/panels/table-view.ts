import { h, magnification } from "../dom";
import type { Span, Table, TableCell } from "../scene/data";
import { colour, textOn } from "../scene/palette";
import { box, MONO, paintShapes, type Shape } from "../scene/shapes";
import { PanelView } from "./panel-view";

// A monospaced character's width and a row's height, in ems.
const ADVANCE = 0.6;
const LEADING = 1.6;

export class TableView extends PanelView<Table> {
  private widths: number[] = [];
  private layout = "";

  constructor() {
    // It may scroll sideways, so the keyboard must be able to reach it.
    super("table", h("div", { tabindex: 0, role: "group" }));
  }

  protected draw({ headers, rows, title }: Table): void {
    const heading = (text: string) =>
      text ? h("th", { scope: "col" }, text) : h("td");
    const row = (cells: TableCell[]) =>
      h(
        "tr",
        {},
        ...cells.map((cell) => h("td", {}, ...spans(cell).map(span))),
      );
    this.surface.setAttribute("aria-label", title || "Tabla");
    this.surface.replaceChildren(
      h(
        "table",
        { class: "listing-table" },
        headers.some(Boolean) &&
          h("thead", {}, h("tr", {}, ...headers.map(heading))),
        h("tbody", {}, ...rows.map(row)),
      ),
    );
    this.keepWidths(headers.join());
  }

  /** Columns only widen, or stepping would shake them and their neighbours. */
  private keepWidths(headers: string): void {
    const layout = `${headers} ${innerWidth} ${!this.surface.closest(".screen")}`;
    if (layout !== this.layout) this.widths = [];
    this.layout = layout;
    const cells = [...(this.surface.querySelector("tr")?.cells ?? [])];
    const scale = magnification(this.surface);
    const widths = cells.map((cell, column) =>
      Math.max(
        cell.getBoundingClientRect().width / scale,
        this.widths[column] ?? 0,
      ),
    );
    const room = this.element.parentElement?.clientWidth ?? 0;
    if (widths.reduce((sum, width) => sum + width, 0) >= room) return;
    this.widths = widths;
    for (const [column, cell] of cells.entries()) {
      cell.style.minWidth = `${widths[column]}px`;
    }
  }

  paint(context: CanvasRenderingContext2D): void {
    const { clientWidth, clientHeight } = this.surface;
    if (!this.data) return;
    paintShapes(context, tableShapes(this.data, clientWidth, clientHeight));
  }
}

function spans(cell: TableCell): Span[] {
  return Array.isArray(cell) ? cell : [cell];
}

function textOf(piece: Span): string {
  return typeof piece === "string" ? piece : piece.text;
}

function span(piece: Span): Node | string {
  if (typeof piece === "string") return piece;
  return h("span", { class: `role-${piece.role}` }, piece.text);
}

/** The table as monospaced text that fits a box, for pictures of it. */
export function tableShapes(
  table: Table,
  width: number,
  height: number,
): Shape[] {
  const rows = [table.headers, ...table.rows].filter((row) => row.length);
  const starts = [0];
  for (let column = 0; rows.some((row) => column < row.length); column++) {
    const lengths = rows.map(
      (row) =>
        spans(row[column] ?? "")
          .map(textOf)
          .join("").length,
    );
    starts.push((starts[column] ?? 0) + Math.max(...lengths) + 1);
  }
  const characters = (starts.at(-1) ?? 1) - 1;
  const size = Math.min(
    width / (characters * ADVANCE),
    height / (rows.length * LEADING),
    16,
  );
  const left = (width - characters * ADVANCE * size) / 2;
  const top = (height - (rows.length - 1) * LEADING * size) / 2;
  const shapes: Shape[] = [];
  for (const [line, row] of rows.entries()) {
    const y = top + line * LEADING * size;
    for (const [column, cell] of row.entries()) {
      let x = left + (starts[column] ?? 0) * ADVANCE * size;
      for (const piece of spans(cell)) {
        const text = textOf(piece);
        const role = typeof piece === "string" ? "empty" : piece.role;
        const length = text.length * ADVANCE * size;
        let fill = colour(role === "muted" ? "faint-text" : "ink");
        if (role !== "muted" && role !== "empty") {
          const d = box(x, y - size * 0.7, length, size * 1.4);
          shapes.push({ d, fill: colour(role) });
          fill = textOn(colour(role));
        }
        shapes.push({ text, x, y, size, fill, anchor: "start", font: MONO });
        x += length;
      }
    }
  }
  return shapes;
}
