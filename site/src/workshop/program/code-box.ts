import type { Editor, Handlers } from "./editor";

// Defined by the builder: the editor script's hashed name.
declare const EDITOR: string;

/** A plain text area, until the editor has been wanted and has arrived. */
export class CodeBox {
  private editor?: Editor;
  private loading?: Promise<void>;

  constructor(
    private readonly area: HTMLTextAreaElement,
    private readonly handlers: Handlers,
  ) {
    area.addEventListener("input", () => handlers.edit(false));
  }

  get text(): string {
    return this.editor?.text ?? this.area.value;
  }

  /** If the download fails, the text area goes on serving. */
  upgrade(): Promise<void> {
    this.loading ??= import(new URL(EDITOR, import.meta.url).href).then(
      ({ Editor }: typeof import("./editor")) => {
        this.editor = new Editor(this.area, this.handlers);
      },
      () => {},
    );
    return this.loading;
  }

  show(text: string): void {
    if (this.editor) this.editor.show(text);
    else this.area.value = text;
  }

  mark(line?: number): void {
    this.editor?.mark(line);
  }

  /** Not on a touch screen, whose keyboard would cover the program. */
  focus(): void {
    if (matchMedia("(pointer: coarse)").matches) return;
    (this.editor ?? this.area).focus();
  }
}
