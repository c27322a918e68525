import { find, h, whenNear } from "../dom";
import type { Solver } from "../solver/solver";

// Defined by the builder: the workshop script's hashed name.
declare const WORKSHOP: string;

const FAILED =
  "No se ha podido descargar el taller. Comprueba tu conexión y recarga la página.";

/** All that an article carries of the workshop: it fetches the rest. */
export class WorkshopDoor extends HTMLElement {
  private opening?: Promise<void>;
  private isOpen = false;

  connectedCallback(): void {
    whenNear(this, () => this.open());
    this.addEventListener("focusin", () => this.open());
    const shortcut = find(document, "[name=abrir-en-taller]");
    for (const each of [this, shortcut]) {
      each.addEventListener("click", (event) => this.hold(event));
    }
  }

  /** A press that comes before the script is made again after it. */
  private async hold(event: Event): Promise<void> {
    const pressed = (event.target as Element).closest("button");
    if (this.isOpen || !pressed) return;
    event.preventDefault();
    await this.open();
    if (this.isOpen) pressed.click();
    else this.scrollIntoView();
  }

  private open(): Promise<void> {
    this.opening ??= import(new URL(WORKSHOP, import.meta.url).href).then(
      ({ Workshop }: typeof import("./workshop")) => {
        new Workshop(this, find<Solver>(document, "paso-solver"));
        this.isOpen = true;
      },
      () => this.prepend(h("p", { class: "alert", role: "alert" }, FAILED)),
    );
    return this.opening;
  }
}
