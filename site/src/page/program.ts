import { Copier } from "../clipboard";
import { find } from "../dom";

/** The day's whole program, at the foot of its article. */
export class Program extends HTMLElement {
  connectedCallback(): void {
    const copier = new Copier();
    find(this, ".actions").append(copier.element);
    find(this, "[name=copiar-programa]").addEventListener("click", () =>
      copier.copy(find(this, "pre").textContent ?? "", "Programa copiado."),
    );
  }
}
