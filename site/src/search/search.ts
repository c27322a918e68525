import { type Remote, wrap } from "comlink";
import { ROOT } from "../assets";
import { find, h, setText } from "../dom";
import { keep } from "../offline/errands";
import type { Finder, Hit } from "./finder";

// Defined by the builder: the finder's hashed name.
declare const FINDER: string;

const LOADING = "Cargando el buscador…";
const FAILED =
  "No se ha podido descargar el buscador. Escribe para reintentarlo.";

export class Search extends HTMLElement {
  private readonly field = find<HTMLInputElement>(this, "input");
  private readonly results = find(this, ".results");
  private finder?: Promise<Remote<Finder>>;
  /** Settles when the results are those of what was last typed. */
  private shown?: Promise<void>;

  connectedCallback(): void {
    const search = () => {
      this.shown = this.search();
    };
    this.field.addEventListener("input", search);
    this.field.addEventListener("focus", search);
    this.addEventListener("keydown", (event) => this.onKey(event));
    const closeIfOutside = ({ target }: Event) => {
      const isInside = target instanceof Element && this.contains(target);
      const isChoice = isInside && target.closest("a");
      if (!isInside || isChoice) this.results.hidden = true;
    };
    document.addEventListener("click", closeIfOutside);
    this.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.contains(relatedTarget)) {
        this.results.hidden = true;
      }
    });
  }

  private onKey(event: KeyboardEvent): void {
    const stops: HTMLElement[] = [this.field, ...this.querySelectorAll("a")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) this.openFirst();
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }

  private close(): void {
    this.field.value = "";
    this.field.focus();
    this.results.hidden = true;
  }

  private async openFirst(): Promise<void> {
    const { shown } = this;
    await shown;
    if (shown === this.shown && !this.results.hidden) {
      this.querySelector("a")?.click();
    }
  }

  private async search(): Promise<void> {
    const text = this.field.value;
    this.results.hidden = !text.trim();
    if (!this.finder) this.say(LOADING);
    this.finder ??= startFinder(this.dataset.index ?? "");
    try {
      const finder = await this.finder;
      if (text === this.field.value) this.show(...(await finder.search(text)));
    } catch {
      this.finder = undefined;
      this.say(FAILED);
    }
  }

  private show(hits: Hit[], total: number): void {
    const some = hits.length < total ? `${hits.length} de ` : "";
    const count = total === 1 ? "1 página" : `${some}${total} páginas`;
    this.say(total ? count : "No hay ningún resultado.");
    find(this, "ul").replaceChildren(...hits.map(result));
  }

  private say(message: string): void {
    setText(find(this, "p"), message);
  }
}

async function startFinder(index: string): Promise<Remote<Finder>> {
  const address = new URL(FINDER, import.meta.url);
  const worker = new Worker(address, { type: "module" });
  const finder = wrap<Finder>(worker);
  try {
    await new Promise((resolve, reject) => {
      worker.addEventListener("error", reject);
      finder.load(index).then(resolve, reject);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  }
  keep("search");
  return finder;
}

function result(hit: Hit): Node {
  const original = h("span", { lang: "en" }, hit.original);
  const date = h("small", {}, `${hit.year}, día ${hit.day} · `, original);
  const marks = hit.mentions?.flatMap((word) => [" ", h("mark", {}, word)]);
  const link = h(
    "a",
    { href: new URL(hit.url, ROOT).href },
    h("strong", {}, hit.title),
    hit.original && date,
    h("span", {}, ...(marks ? ["Menciona", ...marks] : [hit.description])),
  );
  return h("li", {}, link);
}
