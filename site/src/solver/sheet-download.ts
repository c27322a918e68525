import { button } from "../controls";
import { h, Latest } from "../dom";
import { engine } from "../python/engine";
import { asFailure } from "../python/failure";
import type { SceneQuery } from "../python/protocol";
import { grouped } from "../spanish";

/** Saves the figures as a file, with the steps that the table skips. */
export class SheetDownload {
  private readonly status = h("span", { class: "copier", role: "status" });
  readonly element = h(
    "div",
    { class: "sharing", hidden: true },
    button("Descargar las cifras (CSV)", () => this.save()),
    this.status,
  );
  private readonly saving: Latest;
  private query?: SceneQuery;

  constructor(alive: AbortSignal) {
    this.saving = new Latest(alive);
  }

  /** Without a query, there is nothing to add to the table. */
  offer(query?: SceneQuery): void {
    this.saving.abort();
    this.query = query;
    this.element.hidden = !query;
    this.status.textContent =
      "La tabla se salta momentos; el archivo trae más.";
  }

  private async save(): Promise<void> {
    const { query, status } = this;
    if (!query) return;
    const signal = this.saving.begin();
    status.textContent = "Preparando el archivo…";
    try {
      const { value } = await engine.ask("sheet", query, { signal });
      const { csv, held, total } = value;
      const day = String(query.day).padStart(2, "0");
      const extent = held < total ? `${held}-de-${total}` : total;
      const name = `paso-a-paso-${query.year}-${day}-${query.scene.replace("part", "parte")}`;
      download(csv, `${name}-${extent}-momentos.csv`);
      status.textContent = contents(held, total);
    } catch (error) {
      if (!signal.aborted) status.textContent = asFailure(error).message;
    }
  }
}

function contents(held: number, total: number): string {
  const all = `los ${grouped(String(total))} momentos`;
  if (held === total) return `El archivo trae ${all}.`;
  return `El archivo trae ${grouped(String(held))} de ${all}, porque son demasiados. Su primera columna dice cuáles.`;
}

function download(csv: string, name: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  h("a", { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
