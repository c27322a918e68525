import { iconButton, relabel } from "../controls";
import { h } from "../dom";

/** Lends an element the whole screen. Back, Escape or its button return it. */
export class FullScreen {
  /** Holds the content, and its place in the article while it is away. */
  readonly home: HTMLElement;
  readonly toggle = iconButton("expand", "Pantalla completa", () =>
    this.isOpen ? this.leave() : this.enter(),
  );
  // Unlike the Fullscreen API, a modal dialog also works on an iPhone.
  private readonly dialog = h("dialog", {
    class: "fullscreen",
    "aria-label": "Escena a pantalla completa",
  });

  constructor(
    private readonly content: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.home = h("div", {}, content, this.dialog);
    this.dialog.addEventListener("close", () => this.leave());
    addEventListener("popstate", () => this.leave());
    addEventListener("beforeprint", () => this.leave());
  }

  get isOpen(): boolean {
    return this.content.parentNode === this.dialog;
  }

  private enter(): void {
    history.pushState({ ...history.state, isFullScreen: true }, "");
    this.home.style.height = `${this.home.offsetHeight}px`;
    this.dialog.append(this.content);
    this.dialog.showModal();
    relabel(this.toggle, "close", "Salir de la pantalla completa");
    this.onChange();
    this.toggle.focus({ preventScroll: true });
  }

  private leave(): void {
    if (!this.isOpen) return;
    this.dialog.close();
    this.home.prepend(this.content);
    relabel(this.toggle, "expand", "Pantalla completa");
    this.onChange();
    this.home.style.height = "";
    this.toggle.focus({ preventScroll: true });
    if (history.state?.isFullScreen) history.back();
  }
}
