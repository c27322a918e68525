import { find, reveal, Widget } from "../dom";
import { DAMAGED, type Link, onLink, type Source } from "../links/link";
import type { Params } from "../python/protocol";
import { Status } from "../python/status";
import type { DayData } from "./day";
import { Editor } from "./editor";
import { InputField } from "./input-field";
import { Loader } from "./loader";
import { PartCard } from "./part-card";
import { Runs } from "./runs";
import { Viewer } from "./viewer";

/** What a button of the article asks for. */
interface Suggestion {
  source: Source;
  part?: number;
  params?: Params;
}

// How long after the last stroke or parameter change the part runs again.
const SETTLE_MS = 350;
const SEEDS = 100_000;

/** The form at the top of each day: wires its pieces together. */
export class Solver extends Widget {
  private readonly day: DayData = JSON.parse(this.dataset.day ?? "");
  private readonly status = new Status(find(this, ".status"), this.alive);
  private readonly viewer = new Viewer(find(this, ".viewer"), this.alive);
  private readonly input = new InputField(
    this,
    this.day,
    this.status,
    (isReplaced) => this.inputChanged(isReplaced),
  );
  private readonly loader = new Loader(
    this.day,
    this.input,
    this.status,
    this.alive,
  );
  private readonly runs = new Runs(
    { year: this.day.year, day: this.day.day },
    this.input,
    this.status,
    this.viewer,
    this.alive,
  );
  private readonly cards = [...this.querySelectorAll<HTMLElement>(".part")].map(
    (root) => this.makeCard(root),
  );
  private editor?: Editor;
  private rerun = 0;
  private paramsAreBorrowed = false;

  connectedCallback(): void {
    const signal = this.alive;
    this.input.open();
    if (this.input.source) this.applyParamsOf(this.input.source);
    for (const intent of ["focusin", "click"]) {
      this.addEventListener(intent, () => this.status.warm(), { once: true });
    }
    this.wireInputTools();
    this.wireEditor();
    const onClick = ({ target }: Event) => {
      const wish = target instanceof Element && target.closest("[data-load]");
      if (wish) this.suggest(JSON.parse(wish.getAttribute("data-load") ?? ""));
    };
    document.addEventListener("click", onClick, { signal });
    onLink(signal, (link) => this.follow(link));
    signal.addEventListener("abort", () => clearTimeout(this.rerun));
  }

  private makeCard(root: HTMLElement): PartCard {
    const card: PartCard = new PartCard(root, this.alive, {
      solve: () => {
        clearTimeout(this.rerun);
        this.runs.solve(card);
      },
      edit: () => {
        this.paramsAreBorrowed = false;
        card.clear();
        if (this.viewer.showing?.part === card.part) this.viewer.hide();
      },
      commit: () => {
        if (this.runs.last === card) this.rerunSoon(card);
      },
    });
    return card;
  }

  private wireInputTools(): void {
    const examples = find<HTMLSelectElement>(this, "[name=ejemplo]");
    examples.addEventListener("change", () => {
      const source: Source = { kind: "example", name: examples.value };
      if (source.name)
        this.loader.load(source, () => this.applyParamsOf(source));
    });
    find(this, "[name=generar]").addEventListener("click", () => {
      const seed = Math.floor(Math.random() * SEEDS);
      this.loader.load({ kind: "generated", seed, size: this.day.size });
    });
    const picker = find<HTMLInputElement>(this, "[type=file]");
    find(this, "[name=abrir]").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) this.loader.open(file);
      picker.value = "";
    });
  }

  private wireEditor(): void {
    const toggle = this.querySelector("[name=dibujar]");
    if (!toggle) return;
    const root = find(this, ".editor");
    this.editor = new Editor(root, this.day.brushes, this.alive, (text) => {
      const { last } = this.runs;
      this.input.retouch(text);
      this.runs.last = last;
      if (last) this.rerunSoon(last);
    });
    toggle.addEventListener("click", () => {
      root.hidden = !root.hidden;
      toggle.setAttribute("aria-expanded", String(!root.hidden));
      this.editor?.show(this.input.text);
    });
  }

  private inputChanged(isReplaced: boolean): void {
    const { source } = this.input;
    const examples = find<HTMLSelectElement>(this, "[name=ejemplo]");
    examples.value = source?.kind === "example" ? source.name : "";
    if (examples.selectedIndex < 0) examples.value = "";
    // An example's parameters would make the reader's own answer wrong.
    if (isReplaced && this.paramsAreBorrowed) this.applyParams({});
    clearTimeout(this.rerun);
    for (const card of this.cards) card.clear();
    this.runs.last = undefined;
    this.loader.loading.abort();
    this.viewer.hide();
    this.status.clear();
    this.editor?.show(this.input.text);
  }

  private rerunSoon(card: PartCard): void {
    clearTimeout(this.rerun);
    if (card.isLong) return;
    this.rerun = window.setTimeout(() => this.runs.solve(card), SETTLE_MS);
  }

  private applyParamsOf(source: Source): void {
    const name = source.kind === "example" ? source.name : "";
    this.applyParams(this.day.examples[name]?.params ?? {});
  }

  private applyParams(params: Params, only?: PartCard): void {
    for (const card of this.cards) {
      card.setParams(!only || card === only ? params : {});
    }
    this.paramsAreBorrowed = Object.keys(params).length > 0;
  }

  private suggest({ source, part, params = {} }: Suggestion): void {
    const card = this.cards.find((each) => each.part === part);
    reveal(this, "start");
    find(this, "#entrada").focus({ preventScroll: true });
    this.loader.load(source, () => {
      if (!card) return this.applyParamsOf(source);
      this.applyParams(params, card);
      this.runs.solve(card);
    });
  }

  private follow(link: Link): void {
    if (link.kind === "figure" && document.getElementById(link.figure)) return;
    const card =
      link.kind === "solver" &&
      this.cards.find(({ part }) => part === link.part);
    this.scrollIntoView();
    if (!card || link.kind !== "solver") {
      this.status.warn(link.kind === "broken" ? link.reason : DAMAGED);
      return;
    }
    const open = async () => {
      this.applyParams(link.params, card);
      const run = this.runs.solve(card, link);
      if (!link.input) {
        const instead = this.input.source ? "un ejemplo" : "la tuya";
        this.status.inform(
          `Este enlace no incluye la entrada de quien lo envió: lo ves con ${instead}.`,
        );
      }
      await run;
      if (this.viewer.showing) this.frameAnswerAndScene();
    };
    if (link.input) this.loader.load(link.input, open);
    else open();
  }

  /** All of the solver if it fits, and otherwise from the answers down. */
  private frameAnswerAndScene(): void {
    const fits = this.offsetHeight < innerHeight;
    (fits ? this : find(this, ".parts")).scrollIntoView();
  }
}
