import { Copier } from "../clipboard";
import { iconButton } from "../controls";
import { find } from "../dom";

/** Gives each block of code its button. A session's prompts are no code. */
export function offerCodeCopies(): void {
  // The build may not have been told where the site is.
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.wheel")) {
    link.textContent = link.href;
  }
  for (const block of document.querySelectorAll(".highlight:not(:has(.gp))")) {
    const copier = new Copier();
    const copy = () =>
      copier.copy(find(block, "pre").textContent ?? "", "Código copiado.");
    block.append(iconButton("copy", "Copiar el código", copy), copier.element);
  }
}
