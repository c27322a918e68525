import { iconButton, relabel } from "../controls";
import { h } from "../dom";

// A larger screen shows the same layout, magnified: labels and all.
const [WIDTH, HEIGHT] = [800, 520];
const ANY_LENGTH = Number.POSITIVE_INFINITY;
// Clickers send Page Down and Page Up, or else arrows.
const STEPS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
  End: ANY_LENGTH,
  Home: -ANY_LENGTH,
};

/** Lends an element the whole screen. Back, Escape or its button return it. */
export class FullScreen {
  /** Holds the content, and its place in the article while it is away. */
  readonly home: HTMLElement;
  readonly toggle = iconButton("expand", "Pantalla completa", () =>
    this.isOpen ? this.leave() : this.enter(),
  );
  private readonly screen = h("div", { class: "screen", tabindex: -1 });
  // Unlike the Fullscreen API, a modal dialog also works on an iPhone.
  private readonly dialog = h(
    "dialog",
    { class: "fullscreen", "aria-label": "Escena a pantalla completa" },
    this.screen,
  );

  constructor(
    private readonly content: HTMLElement,
    private readonly onChange: () => void,
    private readonly onStep: (steps: number) => void,
  ) {
    this.home = h("div", {}, content, this.dialog);
    this.dialog.addEventListener("close", () => this.leave());
    this.dialog.addEventListener("keydown", (event) => this.press(event));
    this.screen.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.leave();
    });
    addEventListener("resize", () => this.isOpen && this.fit());
    addEventListener("popstate", () => this.leave());
    addEventListener("beforeprint", () => this.leave());
  }

  get isOpen(): boolean {
    return this.content.parentNode === this.screen;
  }

  private enter(): void {
    history.pushState({ ...history.state, isFullScreen: true }, "");
    this.home.style.height = `${this.home.offsetHeight}px`;
    this.screen.append(this.content);
    this.dialog.showModal();
    // It hides the browser's bars too, where it is allowed.
    this.screen.requestFullscreen?.().catch(() => {});
    relabel(this.toggle, "close", "Salir de la pantalla completa");
    this.fit();
    this.screen.focus({ preventScroll: true });
  }

  private fit(): void {
    const most = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
    const scale = Math.max(Math.floor(most * 4) / 4, 1);
    this.screen.style.setProperty("--scale", String(scale));
    this.onChange();
  }

  private press(event: KeyboardEvent): void {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    const steps = STEPS[key];
    if (!steps || defaultPrevented || altKey || ctrlKey || metaKey) return;
    const owners = key === " " ? "button, select" : "select, input, textarea";
    if (!key.startsWith("Page") && (target as Element).matches(owners)) return;
    event.preventDefault();
    this.onStep(steps);
  }

  private async leave(): Promise<void> {
    if (!this.isOpen) return;
    const exit = document.fullscreenElement && document.exitFullscreen();
    this.dialog.close();
    this.home.prepend(this.content);
    relabel(this.toggle, "expand", "Pantalla completa");
    this.onChange();
    this.home.style.height = "";
    if (history.state?.isFullScreen) history.back();
    // Until then, the rest of the page cannot take the focus.
    await exit?.catch(() => {});
    this.toggle.focus({ preventScroll: true });
  }
}
