import { find, h } from "../dom";
import type { Day } from "../python/protocol";
import { keyOf, Slot } from "../solver/storage";

/** Holds the digits of the parts that the reader has got right. */
function slotOf(day: Day): Slot {
  return new Slot("localStorage", keyOf("estrellas", day));
}

export function earnStar(day: Day, part: number): void {
  const slot = slotOf(day);
  const parts = new Set([...(slot.read() ?? ""), String(part)]);
  slot.write([...parts].sort().join(""));
}

/** Marks them on the page's calendar. */
export class Stars extends HTMLElement {
  private readonly tiles = [
    ...document.querySelectorAll<HTMLElement>(".stars"),
  ].map((element) => {
    const { year, day } = element.dataset;
    return { element, slot: slotOf({ year: Number(year), day: Number(day) }) };
  });

  connectedCallback(): void {
    find(this, "button").addEventListener("click", () => {
      if (!confirm("¿Borrar tus estrellas de este año?")) return;
      for (const { slot } of this.tiles) slot.write(undefined);
      this.show();
    });
    for (const news of ["storage", "pageshow"]) {
      addEventListener(news, () => this.show());
    }
    this.show();
  }

  private show(): void {
    let total = 0;
    for (const { element, slot } of this.tiles) {
      const parts = [...(slot.read() ?? "")];
      total += parts.length;
      const star = (part: string) =>
        h(
          "span",
          { role: "img", "aria-label": `Parte ${part} acertada` },
          parts.join("") === "2" ? "☆★" : "★",
        );
      element.replaceChildren(...parts.map(star));
    }
    find(this, "strong").textContent = total ? `Llevas ${total}.` : "";
    find(this, "button").hidden = !total;
  }
}
