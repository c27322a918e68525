import { find, reveal, Widget } from "../dom";
import {
  DAMAGED,
  forgetLink,
  type Link,
  onLink,
  type Source,
} from "../links/link";
import type { Params } from "../python/protocol";
import { Status } from "../python/status";
import type { DayData } from "./day";
import { Editor } from "./editor";
import { type Change, InputField } from "./input-field";
import { Loader } from "./loader";
import { PartCard } from "./part-card";
import { Reviewer } from "./reviewer";
import { Runs } from "./runs";
import { keepInSight } from "./sight";
import { Viewer } from "./viewer";
import { lastVisit, type Visit } from "./visit";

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
  readonly day: DayData = JSON.parse(this.dataset.day ?? "");
  private readonly firstPlace = find(this, ".outcome");
  private readonly inputPlace = find(this, ".input-news");
  private readonly status = new Status(this.firstPlace, this.alive);
  private readonly reviewer = new Reviewer(this.day);
  private readonly viewer = new Viewer(find(this, ".viewer"), this.alive);
  readonly input = new InputField(this, this.day, this.reviewer, {
    change: (change) => this.inputChanged(change),
    inform: (message) => {
      this.status.startAt(this.inputPlace);
      this.status.inform(message);
    },
  });
  private readonly loader = new Loader(
    this.day,
    this.input,
    this.status,
    this.inputPlace,
    this.alive,
  );
  private readonly runs = new Runs(
    { year: this.day.year, day: this.day.day },
    this.input,
    this.reviewer,
    this.status,
    this.viewer,
    this.alive,
  );
  private readonly cards = [...this.querySelectorAll<HTMLElement>(".part")].map(
    (root) => this.makeCard(root),
  );
  private editor?: Editor;
  private rerun = 0;
  /** The link in the address, which any other text outdates. */
  private link?: Link;

  connectedCallback(): void {
    const signal = this.alive;
    const visit = lastVisit(this.day, () => this.visit);
    this.input.open(visit);
    let isResuming = visit?.text === this.input.text;
    if (visit && isResuming) this.resume(visit);
    const warm = () => {
      this.status.warm();
      this.input.settle();
    };
    for (const intent of ["focusin", "click"]) {
      this.addEventListener(intent, warm, { once: true });
    }
    this.wireInputTools();
    this.wireEditor();
    const onClick = ({ target }: Event) => {
      const wish = target instanceof Element && target.closest("[data-load]");
      if (wish) this.suggest(JSON.parse(wish.getAttribute("data-load") ?? ""));
    };
    document.addEventListener("click", onClick, { signal });
    onLink(signal, (link) => {
      if (isResuming) this.link = link;
      else this.follow(link);
    });
    queueMicrotask(() => {
      isResuming = false;
    });
  }

  /** Solves a text of the workshop's, and leaves the saved one alone. */
  async demonstrate(text: string, part: number): Promise<void> {
    const card = this.cards.find((each) => each.part === part);
    if (!card) return;
    // An entry in the history, so that Back returns to the workshop.
    location.hash = "resolver";
    this.input.lend(text, { kind: "found" });
    this.input.box.focus();
    card.lendParams({});
    await this.runs.solve(card, { step: 0 });
    const isWaiting = this.input.text === text && location.hash === "#resolver";
    if (isWaiting) this.frameAnswerAndScene();
  }

  private get visit(): Visit {
    const { text, origin } = this.input;
    const cards = this.cards.map(({ params, result }) => ({ params, result }));
    const { top, bottom } = find(this, ".viewer").getBoundingClientRect();
    const isWatching = bottom > 0 && top < innerHeight;
    const watching = isWatching ? this.viewer.showing?.part : undefined;
    return { text, origin, cards, watching };
  }

  private resume({ cards, watching }: Visit): void {
    for (const [index, card] of this.cards.entries()) {
      card.lendParams(cards[index]?.params ?? {});
      card.show(cards[index]?.result ?? {});
      if (card.part === watching && !card.isLong) {
        this.runs.draw(card, { step: 0 });
      }
    }
  }

  private makeCard(root: HTMLElement): PartCard {
    const card: PartCard = new PartCard(root, this.alive, {
      solve: () => {
        clearTimeout(this.rerun);
        this.input.settle();
        this.runs.solve(card);
      },
      edit: () => {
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
      if (source.name) this.loader.load(source);
    });
    find(this, "[name=generar]").addEventListener("click", () => {
      const seed = Math.floor(Math.random() * SEEDS);
      this.loader.load({ kind: "generated", seed, size: this.day.size });
      keepInSight(this.inputPlace);
    });
    const picker = find<HTMLInputElement>(this, "[type=file]");
    find(this, "[name=abrir]").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) this.loader.open(file);
      picker.value = "";
    });
    this.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.loader.open(file);
    });
  }

  private wireEditor(): void {
    const toggle = this.querySelector("[name=dibujar]");
    if (!toggle) return;
    const root = find(this, ".editor");
    this.editor = new Editor(root, this.day.brushes, this.alive, {
      draw: (text, continues) => this.input.draw(text, continues),
      undo: () => this.input.undo(),
    });
    toggle.addEventListener("click", () => {
      root.hidden = !root.hidden;
      toggle.setAttribute("aria-expanded", String(!root.hidden));
      this.editor?.show(this.input.text, this.input.canUndo);
      if (!root.hidden) reveal(root, "nearest");
    });
  }

  private inputChanged(change: Change): void {
    const { source, origin, text, canUndo } = this.input;
    const name = source?.kind === "example" ? source.name : "";
    const examples = find<HTMLSelectElement>(this, "[name=ejemplo]");
    examples.value = name;
    if (examples.selectedIndex < 0) examples.value = "";
    const example = this.day.examples[name];
    for (const card of this.cards) {
      card.clear();
      if (change !== "replaced") continue;
      if (example) card.lendParams(example.params);
      else card.returnParams();
    }
    const sent = this.link?.kind === "solver" && this.link.input;
    if (this.link && origin !== sent && origin.kind !== "linked") forgetLink();
    clearTimeout(this.rerun);
    if (change !== "drawn") this.runs.last = undefined;
    if (this.runs.last) this.rerunSoon(this.runs.last);
    this.loader.loading.abort();
    this.runs.drawing.abort();
    this.viewer.hide();
    this.status.startAt(this.firstPlace);
    this.editor?.show(text, canUndo);
  }

  private rerunSoon(card: PartCard): void {
    clearTimeout(this.rerun);
    if (card.isLong) return;
    this.rerun = window.setTimeout(() => this.runs.solve(card), SETTLE_MS);
  }

  private suggest({ source, part, params = {} }: Suggestion): void {
    const card = this.cards.find((each) => each.part === part);
    reveal(this, "start");
    this.input.box.focus();
    this.loader.load(source, () => {
      if (!card) return;
      card.lendParams(params);
      this.runs.solve(card);
    });
  }

  private follow(link: Link): void {
    if (link.kind === "figure" && document.getElementById(link.figure)) return;
    const card =
      link.kind === "solver" &&
      this.cards.find(({ part }) => part === link.part);
    this.scrollIntoView();
    // Nothing of an earlier link may pass for this one's.
    this.link = undefined;
    this.input.reset();
    this.link = link;
    if (!card || link.kind !== "solver") {
      this.status.startAt(this.inputPlace);
      this.status.warn(link.kind === "broken" ? link.reason : DAMAGED);
      return;
    }
    const open = async () => {
      const { source, text } = this.input;
      // The sender's parameters were for their input, not for our example.
      const isStandIn = !link.input && source?.kind === "example";
      const needed = isStandIn && this.day.examples[source.name]?.params;
      card.lendParams({ ...link.params, ...needed });
      const run = this.runs.solve(card, link);
      if (!link.input) {
        const instead = source ? "un ejemplo" : "la tuya";
        this.status.inform(
          `Este enlace no incluye la entrada de quien lo envió: lo ves con ${instead}.`,
        );
      }
      await run;
      if (this.input.text === text) this.frameAnswerAndScene();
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
