import { fetchAsset, ROOT } from "../assets";
import { find, h } from "../dom";

/** Written by builder/search.py. */
type Section = [url: string, page: string, heading: string, text: string];

const MOST_RESULTS = 8;
const CONTEXT = 45;
let sections: Section[] | undefined;

/** Drops case and accents, keeping each character's position. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/[À-ÿ]/g, (c) => c.normalize("NFD").charAt(0));
}

export class Search extends HTMLElement {
  private readonly field = find<HTMLInputElement>(this, "input");
  private readonly results = find(this, ".results");

  connectedCallback(): void {
    this.field.addEventListener("input", () => this.search());
    this.field.addEventListener("focus", () => this.search());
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
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }

  private close(): void {
    this.field.value = "";
    this.field.focus();
    this.results.hidden = true;
  }

  private async search(): Promise<void> {
    let message = "";
    try {
      sections ??= await (await fetchAsset(this.dataset.index ?? "")).json();
    } catch {
      message =
        "No se ha podido descargar el índice. Escribe para reintentarlo.";
    }
    const terms =
      fold(this.field.value.normalize()).match(/[\p{L}\d]+/gu) ?? [];
    const words = terms.map((term) => term.replace(/^0+(?=\d)/, ""));
    const found = words.length ? best(sections ?? [], words) : [];
    const count = found.length === 1 ? "1 página" : `${found.length} páginas`;
    this.results.hidden = !words.length;
    find(this, "p").textContent =
      message || (found.length ? count : "No hay ningún resultado.");
    find(this, "ul").replaceChildren(...found.map((hit) => result(hit, words)));
  }
}

/** Where a word starts in the text. A number must match whole. */
function locate(word: string, text: string): number {
  const end = /^\d+$/.test(word) ? "(?!\\d)" : "";
  return fold(text).search(new RegExp(`(?<![\\p{L}\\d])${word}${end}`, "u"));
}

/** The best section of each page that has every word. */
function best(all: Section[], words: string[]): Section[] {
  const scored = all.map((section) => {
    const [, page, heading, text] = section;
    const scores = words.map((word) => {
      const has = (field: string) => Number(locate(word, field) >= 0);
      return has(page) * (heading ? 8 : 16) + has(heading) * 4 + has(text);
    });
    const score = scores.includes(0) ? 0 : scores.reduce((a, b) => a + b);
    return { section, score };
  });
  const byPage = new Map<string, Section>();
  for (const { section, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score && !byPage.has(section[1])) byPage.set(section[1], section);
  }
  return [...byPage.values()].slice(0, MOST_RESULTS);
}

function result([url, page, heading, text]: Section, words: string[]): Node {
  const word = words.find((each) => locate(each, text) >= 0) ?? "";
  const at = word ? locate(word, text) : 0;
  const [start, end] = [Math.max(at - CONTEXT, 0), at + word.length];
  const excerpt = h(
    "span",
    {},
    start > 0 && "…",
    start ? text.slice(start, at).replace(/^\S* /, "") : text.slice(0, at),
    word && h("mark", {}, text.slice(at, end)),
    `${text.slice(end, end + 2 * CONTEXT).replace(/[.,]? \S*$/, "")}…`,
  );
  const title = h("strong", {}, page, heading && ` › ${heading}`);
  return h("li", {}, h("a", { href: new URL(url, ROOT).href }, title, excerpt));
}
