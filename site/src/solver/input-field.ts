import { find } from "../dom";
import type { Source } from "../links/link";
import type { DayData } from "./day";
import type { Reviewer } from "./reviewer";
import { keyOf, SavedText } from "./storage";
import { TextBox } from "./text-box";
import { Undo } from "./undo";

/**
 * Whose the text is. Only two kinds are ever saved: "own", which the reader
 * brought, and "edited", which they typed into the saved one or from nothing.
 * A "former" text was one of those until another tab saved a different one.
 * A "found" one comes from the workshop.
 */
export type Origin =
  | Source
  | { kind: "own" | "edited" | "former" | "linked" | "found" | "retouched" };

export type Change = "replaced" | "typed" | "drawn";

interface Version {
  text: string;
  origin: Origin;
  caret: number;
  /** How it came from the version before. */
  change: Change;
}

interface Handlers {
  change(change: Change): void;
  inform(message: string): void;
}

// How long after the last key the day is asked about the text.
const PAUSE_MS = 600;
const NOT_SAVED =
  "El navegador no deja guardar tu entrada: puedes resolverla, pero no la recordaremos.";

/** The text that the reader is playing with, and the input that they keep. */
export class InputField {
  readonly box: TextBox;

  private readonly saved: SavedText;
  private readonly versions: Undo<Version>;
  private pause = 0;
  /** The saved text, when this tab last looked. */
  private seen?: string;

  constructor(
    private readonly root: HTMLElement,
    private readonly day: DayData,
    reviewer: Reviewer,
    private readonly handlers: Handlers,
  ) {
    this.saved = new SavedText(keyOf("entrada", day), (draft, kept) =>
      reviewer.judge(draft, kept),
    );
    this.box = new TextBox(find(root, "#entrada"), this.example.text, {
      isOnLoan: () =>
        Boolean(this.source) || ["linked", "found"].includes(this.origin.kind),
      bring: (text) => this.bring(text),
      type: (isReplaced, continues) => this.typed(isReplaced, continues),
      undo: () => this.undo(),
      redo: () => this.redo(),
    });
    this.versions = new Undo<Version>({
      ...this.usual,
      caret: 0,
      change: "replaced",
    });
    root.addEventListener("keydown", (event) => this.pressed(event));
    find(root, "[name=recuperar]").addEventListener("click", () =>
      this.recover(),
    );
    find(root, "[name=borrar]").addEventListener("click", () => this.erase());
    // A page that was kept for Back has heard no storage events.
    for (const news of ["storage", "pageshow"]) {
      addEventListener(news, () => this.catchUp());
    }
  }

  get text(): string {
    return this.versions.present.text;
  }

  get origin(): Origin {
    return this.versions.present.origin;
  }

  /** How a link can name the input, if it is not the reader's own. */
  get source(): Source | undefined {
    const { origin } = this;
    const isNamed = origin.kind === "example" || origin.kind === "generated";
    return isNamed ? origin : undefined;
  }

  /** The reader's own input, even while one of ours is on show. */
  get own(): string | undefined {
    const isOnShow = isOwn(this.origin) || this.origin.kind === "former";
    return isOnShow && this.text.trim() ? this.text : this.saved.latest;
  }

  get canUndo(): boolean {
    return this.versions.canGoBack;
  }

  /** Fills the box on arrival, with what was in it if this is a return. */
  open(before?: { text: string; origin: Origin }): void {
    // A quick reader may have pasted before this script arrived.
    if (this.box.text.trim()) {
      this.bring(this.box.text);
      return;
    }
    if (before && !isOwn(before.origin)) {
      Object.assign(this.versions.present, before);
    }
    this.box.show(this.text, 0);
    this.announce("replaced");
  }

  /** Goes back to what the page opens with. */
  reset(): void {
    const { text, origin } = this.usual;
    this.lend(text, origin);
  }

  /** Shows a text, and leaves the saved one alone. */
  lend(text: string, origin: Origin): void {
    this.box.show(text, 0);
    this.record(origin, "replaced");
  }

  bring(text: string): void {
    this.lend(text, { kind: "own" });
    this.save();
    this.settle();
  }

  draw(text: string, continues: boolean): void {
    this.box.show(text, 0);
    this.record({ kind: "retouched" }, "drawn", continues);
  }

  undo(): void {
    const { change } = this.versions.present;
    if (this.versions.back()) this.revisit(change);
  }

  /** Decides whether the reader's latest text replaces the saved one. */
  async settle(): Promise<void> {
    clearTimeout(this.pause);
    await this.saved.settle();
    this.describe();
  }

  private get example(): { text: string; origin: Origin } {
    const { examples, opening: name } = this.day;
    const text = examples[name]?.text ?? "";
    return { text, origin: { kind: "example", name } };
  }

  private get usual(): { text: string; origin: Origin } {
    const { latest: text, isEdit } = this.saved;
    if (!text) return this.example;
    return { text, origin: { kind: isEdit ? "edited" : "own" } };
  }

  private typed(isReplaced: boolean, continues: boolean): void {
    const { kept } = this.saved;
    let kind: Origin["kind"] = "retouched";
    if (!kept || this.origin.kind === "edited") kind = "edited";
    else if (this.origin.kind === "own" && !isReplaced) {
      // Mending a paste that was not accepted is still bringing it.
      kind = this.text === kept ? "edited" : "own";
    }
    this.record({ kind }, isReplaced ? "replaced" : "typed", continues);
    this.save();
  }

  /** The browser's own undo would splice texts that we have swapped. */
  private pressed(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isShortcut || (key !== "z" && key !== "y")) return;
    if ((event.target as Element).closest(".param, .viewer")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.redo();
    else this.undo();
  }

  private redo(): void {
    if (this.versions.forward()) this.revisit(this.versions.present.change);
  }

  private revisit(change: Change): void {
    this.box.show(this.text, this.versions.present.caret);
    this.announce(change);
    this.save();
  }

  private async recover(): Promise<void> {
    const { saved, versions } = this;
    const { present } = versions;
    // A paste that is not on show may still be waiting to become theirs.
    if (!isOwn(this.origin)) await this.settle();
    if (saved.kept && versions.present === present) this.bring(saved.kept);
    this.box.focus();
  }

  private erase(): void {
    this.saved.erase();
    if (isOwn(this.origin)) this.lend("", { kind: "own" });
    this.describe();
    this.handlers.inform("Tu entrada se ha borrado de este dispositivo.");
    this.box.focus();
  }

  private catchUp(): void {
    const { kept } = this.saved;
    if (isOwn(this.origin) && kept !== this.seen && kept !== this.text) {
      this.versions.present.origin = { kind: "former" };
    }
    this.describe();
  }

  private record(origin: Origin, change: Change, continues = false): void {
    const { text, caret } = this.box;
    this.versions.record({ text, origin, caret, change }, continues);
    this.announce(change);
  }

  private save(): void {
    const { text, origin } = this;
    if (!isOwn(origin) || !text.trim()) return;
    const isStored = this.saved.offer({ text, isNew: origin.kind === "own" });
    if (!isStored) this.handlers.inform(NOT_SAVED);
    this.describe();
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => this.settle(), PAUSE_MS);
  }

  private announce(change: Change): void {
    this.describe();
    this.handlers.change(change);
  }

  private describe(): void {
    const { root, text } = this;
    const { kept } = this.saved;
    this.seen = kept;
    find(root, "[name=recuperar]").hidden = !kept || kept === text;
    find(root, "[name=borrar]").hidden = !kept;
    find(root, ".origin").textContent = this.label(kept);
    root.dispatchEvent(new Event("own-input"));
  }

  private label(kept?: string): string {
    const { origin, text } = this;
    if (origin.kind === "example") {
      return `Ejemplo: ${this.day.examples[origin.name]?.title}`;
    }
    if (origin.kind === "generated") {
      return `Generada con la semilla ${origin.seed}`;
    }
    if (origin.kind === "linked") return "La que venía en el enlace";
    if (origin.kind === "found") return "La que ha encontrado el taller";
    if (text === kept || !text.trim()) return "No sale de tu dispositivo";
    const isRetouch = origin.kind === "retouched" || origin.kind === "edited";
    if (!kept) return isRetouch ? "Retocada" : "Sin guardar";
    return `${isRetouch ? "Retocada" : "Otra"}; la tuya sigue guardada`;
  }
}

function isOwn({ kind }: Origin): boolean {
  return kind === "own" || kind === "edited";
}
