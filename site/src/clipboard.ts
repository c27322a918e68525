import { h } from "./dom";

const CONFIRMATION_MS = 2500;

/** Copies text and says so or, if the browser refuses, offers it selected. */
export class Copier {
  readonly element = h("div", { class: "copier", role: "status" });
  private timer = 0;

  /** Call it within the click, as Safari demands. It rejects if `source` does. */
  async copy(
    source: string | Promise<string>,
    confirmation: string,
  ): Promise<void> {
    this.clear();
    const blob = Promise.resolve(source).then(
      (text) => new Blob([text], { type: "text/plain" }),
    );
    const [text, written] = await Promise.all([source, write(blob), blob]);
    if (written) {
      this.say(confirmation);
      this.timer = window.setTimeout(() => this.clear(), CONFIRMATION_MS);
    } else {
      const field = h(
        "textarea",
        { readonly: true, rows: 2, "aria-label": "Texto para copiar" },
        text,
      );
      this.say("El navegador no deja usar el portapapeles. Cópialo de aquí:");
      this.element.append(field);
      field.select();
    }
  }

  say(message: string): void {
    this.clear();
    this.element.append(message);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.element.replaceChildren();
  }
}

async function write(text: Promise<Blob>): Promise<boolean> {
  try {
    const item = new ClipboardItem({ "text/plain": text });
    await navigator.clipboard.write([item]);
    return true;
  } catch {
    return false;
  }
}
