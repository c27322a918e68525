import { h } from "./dom";

const CONFIRMATION_MS = 2500;

/** Copies text and says so or, if the browser refuses, offers it selected. */
export class Copier {
  readonly element = h("div", { class: "copier", role: "status" });
  private timer = 0;

  async copy(text: string, confirmation: string): Promise<void> {
    this.clear();
    try {
      await navigator.clipboard.writeText(text);
      this.say(confirmation);
      this.timer = window.setTimeout(() => this.clear(), CONFIRMATION_MS);
    } catch {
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
