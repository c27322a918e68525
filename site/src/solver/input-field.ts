import { find } from "../dom";
import type { Source } from "../links/link";
import type { Status } from "../python/status";
import type { DayData } from "./day";
import { SavedInput } from "./storage";

/** Whose the text is. Only the reader's own is saved. */
type Origin = Source | { kind: "own" | "linked" | "retouched" };

const NOT_SAVED =
  "El navegador no deja guardar tu entrada: puedes resolverla, pero no la recordaremos.";

/** The text area, where its text came from, and the reader's saved input. */
export class InputField {
  origin: Origin = { kind: "own" };

  private readonly area: HTMLTextAreaElement;
  private readonly saved: SavedInput;

  constructor(
    private readonly root: HTMLElement,
    private readonly day: DayData,
    private readonly status: Status,
    private readonly onChange: (isReplaced: boolean) => void,
  ) {
    this.area = find(root, "#entrada");
    this.saved = new SavedInput(day);
    let kept = 0;
    this.area.addEventListener("beforeinput", () => {
      const { value, selectionStart, selectionEnd } = this.area;
      kept = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()
        .length;
    });
    this.area.addEventListener("input", () => {
      this.edited(kept === 0 && this.text.trim() !== "");
      kept = 0;
    });
    find(root, "[name=recuperar]").addEventListener("click", () => {
      this.set(this.saved.text ?? "", { kind: "own" });
      this.area.focus();
    });
    find(root, "[name=borrar]").addEventListener("click", () => this.erase());
  }

  get text(): string {
    return this.area.value;
  }

  /** How a link can name the input, if it is not the reader's own. */
  get source(): Source | undefined {
    const { origin } = this;
    const isNamed = origin.kind === "example" || origin.kind === "generated";
    return isNamed ? origin : undefined;
  }

  /** Fills the field on arrival. */
  open(): void {
    const { opening } = this.day;
    // A quick reader may have pasted before this script arrived.
    if (this.text !== this.area.defaultValue) this.setOwn(this.text);
    else if (this.saved.text) this.set(this.saved.text, { kind: "own" });
    else this.set(this.text, { kind: "example", name: opening });
  }

  set(text: string, origin: Origin): void {
    this.area.value = text;
    this.origin = origin;
    this.changed(true);
  }

  setOwn(text: string): void {
    this.set(text, { kind: "own" });
    this.save();
  }

  /** A change made by drawing: like typing, it claims no borrowed text. */
  retouch(text: string): void {
    this.area.value = text;
    this.edited(false);
  }

  selectLine(number: number): void {
    const lines = this.text.split("\n");
    const before = lines.slice(0, number - 1);
    const start = before.reduce((sum, line) => sum + line.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(
      start,
      start + (lines[number - 1]?.length ?? 0),
    );
    const top = (this.area.scrollHeight * (number - 0.5)) / lines.length;
    this.area.scrollTo(0, top - this.area.clientHeight / 2);
  }

  private edited(isReplaced: boolean): void {
    // Playing with an example must not overwrite the input that is saved.
    const isOwn = this.origin.kind === "own" || !this.saved.text || isReplaced;
    this.origin = { kind: isOwn ? "own" : "retouched" };
    this.changed(isReplaced);
    if (isOwn) this.save();
  }

  private save(): void {
    if (!this.text.trim()) return;
    if (!this.saved.save(this.text)) this.status.inform(NOT_SAVED);
    this.describe();
  }

  private erase(): void {
    this.saved.erase();
    if (this.origin.kind === "own") this.set("", { kind: "own" });
    this.describe();
    this.status.inform("Tu entrada se ha borrado de este dispositivo.");
    this.area.focus();
  }

  private changed(isReplaced: boolean): void {
    this.describe();
    this.onChange(isReplaced);
  }

  private describe(): void {
    const { root, origin, saved } = this;
    const isSaved = saved.text !== undefined;
    find(root, "[name=recuperar]").hidden =
      !isSaved || saved.text === this.text;
    find(root, "[name=borrar]").hidden = !isSaved;
    find(root, ".origin").textContent = this.originText(origin);
  }

  private originText(origin: Origin): string {
    switch (origin.kind) {
      case "example":
        return `Ejemplo: ${this.day.examples[origin.name]?.title}`;
      case "generated":
        return `Generada con la semilla ${origin.seed}`;
      case "linked":
        return "La que venía en el enlace";
      case "retouched":
        return "Retocada; la tuya sigue guardada";
      default:
        return "No sale de tu dispositivo";
    }
  }
}
