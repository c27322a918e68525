const PAUSE_MS = 1000;
const FEWEST_LINES = 3;
const FEWEST_CHARACTERS = 5;

interface Handlers {
  /** Whether the text is one that we put there, and nobody has touched. */
  isOnLoan(): boolean;
  /** A new text has been pasted or dropped, to replace the present one. */
  bring(text: string): void;
  /** `continues` is whether it is part of the same burst of keys. */
  type(isReplaced: boolean, continues: boolean): void;
  undo(): void;
  redo(): void;
}

/** The text area: tells bringing a new input from editing the present one. */
export class TextBox {
  /** What was last copied, cut or dragged from within the text. */
  private lifted = "";
  private isReplacing = false;
  private lastEdit?: InputEvent;

  constructor(
    private readonly area: HTMLTextAreaElement,
    private readonly sample: string,
    private readonly handlers: Handlers,
  ) {
    area.addEventListener("beforeinput", (event) => this.intercept(event));
    area.addEventListener("input", (event) => this.typed(event as InputEvent));
    for (const lifting of ["copy", "cut", "dragstart"]) {
      area.addEventListener(lifting, () => {
        this.lifted = this.isAllSelected ? "" : this.selection.trim();
      });
    }
  }

  get text(): string {
    return this.area.value;
  }

  get caret(): number {
    return this.area.selectionEnd;
  }

  show(text: string, caret: number): void {
    this.area.value = text;
    this.area.setSelectionRange(caret, caret);
    if (!caret) this.area.scrollTo(0, 0);
    this.lifted = "";
    this.lastEdit = undefined;
  }

  /** Not on a touch screen, whose keyboard would cover what we have to say. */
  focus(): void {
    if (matchMedia("(pointer: coarse)").matches) return;
    this.area.focus({ preventScroll: true });
  }

  selectLine(number: number): void {
    const lines = this.text.split("\n");
    const before = lines.slice(0, number - 1);
    const start = before.reduce((sum, line) => sum + line.length + 1, 0);
    this.focus();
    this.area.setSelectionRange(
      start,
      start + (lines[number - 1]?.length ?? 0),
    );
    const top = (this.area.scrollHeight * (number - 0.5)) / lines.length;
    this.area.scrollTo(0, top - this.area.clientHeight / 2);
  }

  private get selection(): string {
    return this.text.slice(this.area.selectionStart, this.area.selectionEnd);
  }

  private get isAllSelected(): boolean {
    return this.selection.trim() === this.text.trim();
  }

  private intercept(event: InputEvent): void {
    const { inputType, data, dataTransfer } = event;
    const arriving = data ?? dataTransfer?.getData("text/plain") ?? "";
    this.isReplacing = this.isAllSelected;
    if (inputType === "historyUndo") this.handlers.undo();
    else if (inputType === "historyRedo") this.handlers.redo();
    else if (this.isNewInput(arriving.trim(), inputType)) {
      this.handlers.bring(arriving);
    } else return;
    event.preventDefault();
  }

  private isNewInput(text: string, inputType: string): boolean {
    const isPasted = ["insertFromPaste", "insertFromDrop"].includes(inputType);
    // An Android keyboard's clipboard types its text, all in one go.
    const isBulk = inputType === "insertText" && text.length > 1;
    if (!text || !(isPasted || isBulk)) return false;
    if (this.isAllSelected) return true;
    if (text === this.lifted) return false;
    return (isPasted && this.handlers.isOnLoan()) || this.looksWhole(text);
  }

  /** It errs towards yes: a replacement shows, and a splice may not. */
  private looksWhole(text: string): boolean {
    if (text.length >= Math.max(this.text.length / 2, this.sample.length)) {
      return true;
    }
    const lines = (each: string) => each.trim().split("\n").length;
    const isTall = lines(text) >= Math.min(lines(this.sample), FEWEST_LINES);
    return isTall && text.length >= FEWEST_CHARACTERS && !/^,|,$/.test(text);
  }

  private typed(event: InputEvent): void {
    const { lastEdit, isReplacing } = this;
    const continues =
      !isReplacing &&
      lastEdit?.inputType === event.inputType &&
      event.timeStamp - lastEdit?.timeStamp < PAUSE_MS;
    this.lastEdit = event;
    this.handlers.type(isReplacing, continues);
  }
}
