import { find, reveal, setText } from "../../dom";
import type { Day } from "../../python/protocol";
import { type Draft, keyOf, SavedText } from "../../solver/storage";
import { acceptFiles } from "../opening";
import { CodeBox } from "./code-box";

const PAUSE_MS = 600;
const MOST_BYTES = 500_000;
const NOT_SAVED =
  "El navegador no deja guardar tu programa: puedes probarlo, pero no lo recordaremos.";

/** The program in the editor, and the one that the reader keeps. */
export class ProgramField {
  readonly box: CodeBox;

  private readonly saved: SavedText;
  private readonly ours = find(document, "paso-program pre").textContent ?? "";
  /** Whether the text is the article's program, or an experiment on it. */
  private isBorrowed = false;
  /** The last such experiment, which undoing may bring back. */
  private experiment?: string;
  /** The reader has had this text tested, so it is a program of theirs. */
  private vouched?: string;
  /** The latest saved text, when this tab last looked. */
  private seen?: string;
  private pause = 0;

  constructor(
    private readonly root: HTMLElement,
    day: Day,
    private readonly handlers: { change(): void; submit(): void },
  ) {
    this.saved = new SavedText(keyOf("programa", day), async (draft, kept) =>
      this.deserves(draft, kept) ? "replace" : "stay",
    );
    this.box = new CodeBox(find(root, "#codigo"), {
      edit: (isReplaced) => this.edited(isReplaced),
      submit: handlers.submit,
    });
    const button = (name: string) => find(root, `[name=${name}]`);
    button("usar-el-nuestro").onclick = () => this.borrow();
    button("recuperar-programa").onclick = () => this.recover();
    button("borrar-programa").onclick = () => this.erase();
    acceptFiles(button("abrir-programa"), root, MOST_BYTES, {
      open: (text) => this.bring(text),
      refuse: (reason) => this.inform(reason),
    });
    // A page that was kept for Back has heard no storage events.
    for (const news of ["storage", "pageshow"]) {
      addEventListener(news, () => this.catchUp());
    }
    // A quick reader may have pasted before this script arrived.
    if (this.text.trim()) this.edited(true);
    else this.catchUp();
  }

  get text(): string {
    return this.box.text;
  }

  get hasFocus(): boolean {
    return find(this.root, ".code").contains(document.activeElement);
  }

  /** Shows the article's program, and leaves the saved one alone. */
  async borrow(): Promise<void> {
    await Promise.all([this.box.upgrade(), this.saved.settle()]);
    this.show(this.ours, true);
    this.box.focus();
  }

  async vouch(): Promise<void> {
    this.vouched = this.text;
    await this.settle();
  }

  pointAt(line: number): void {
    this.box.mark(line);
    this.box.focus();
    reveal(find(this.root, ".code"), "nearest");
  }

  inform(message: string): void {
    setText(find(this.root, ".program-news"), message);
  }

  /** A stray paste or a slip of the hand must not cost a whole program. */
  private deserves({ text, isNew }: Draft, kept: string): boolean {
    const isWhole = text === this.vouched || text.length > kept.length / 2;
    return isNew && isWhole && /\w\(/.test(text);
  }

  private async bring(text: string): Promise<void> {
    await this.box.upgrade();
    this.show(text, false);
    this.save();
  }

  private edited(isReplaced: boolean): void {
    const { text } = this;
    if (text === this.saved.kept) this.isBorrowed = false;
    else if ([this.ours, this.experiment].includes(text))
      this.isBorrowed = true;
    else if (isReplaced || !text.trim()) this.isBorrowed = false;
    if (this.isBorrowed) this.experiment = text;
    this.inform("");
    this.save();
    this.handlers.change();
  }

  private save(): void {
    const { text } = this;
    if (text.trim() && text !== this.ours) {
      const isStored = this.saved.offer({ text, isNew: !this.isBorrowed });
      if (!isStored) this.inform(NOT_SAVED);
      clearTimeout(this.pause);
      this.pause = window.setTimeout(() => this.settle(), PAUSE_MS);
    }
    this.describe();
  }

  private async settle(): Promise<void> {
    await this.saved.settle();
    this.describe();
  }

  private async recover(): Promise<void> {
    const { kept, latest, isEdit } = this.saved;
    const isHidden = !isEdit && latest !== this.text;
    await this.bring((isHidden ? latest : kept) ?? "");
    this.box.focus();
  }

  private erase(): void {
    this.saved.erase();
    this.show("", false);
    this.inform("Tu programa se ha borrado de este dispositivo.");
    this.box.focus();
  }

  /** Every edit is saved at once, so all tabs can show the latest one. */
  private catchUp(): void {
    const { latest, isEdit } = this.saved;
    const isNews = latest !== this.seen && latest !== this.text;
    if (isNews) this.show(latest ?? "", isEdit);
    else this.describe();
  }

  private show(text: string, isBorrowed: boolean): void {
    this.box.show(text);
    this.isBorrowed = isBorrowed;
    this.inform("");
    this.describe();
    this.handlers.change();
  }

  private describe(): void {
    const { root, text } = this;
    const { kept, latest } = this.saved;
    this.seen = latest;
    const isApart = Boolean(kept) && kept !== text;
    // While they type, the saved text is a moment behind, and will catch up.
    const isBehind = this.deserves(
      { text, isNew: !this.isBorrowed },
      kept ?? "",
    );
    const isOther = isApart && !isBehind;
    find(root, "[name=recuperar-programa]").hidden = !isOther;
    find(root, "[name=borrar-programa]").hidden = !kept || isOther;
    let whose =
      text === this.ours ? "El del artículo" : "No sale de tu dispositivo";
    if (isOther) whose = "El tuyo sigue guardado";
    setText(find(root, ".whose"), whose);
  }
}
