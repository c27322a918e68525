import { ROOT } from "../assets";
import { find, h, setText } from "../dom";
import { register, send } from "./errands";
import { cacheName } from "./protocol";

const FAILED =
  "No se ha podido guardar todo. Comprueba tu conexión y el espacio libre, y vuelve a pulsar: seguirá por donde iba.";

async function keys(what: "pages" | "uses"): Promise<string[]> {
  const cache = await caches.open(cacheName(ROOT, what));
  return (await cache.keys()).map(({ url }) => url);
}

/** A calendar's button that saves its whole year. */
export class YearKeeper extends HTMLElement {
  private readonly save = find<HTMLButtonElement>(this, "[name=guardar]");
  private readonly erase = find<HTMLButtonElement>(this, "[name=borrar]");
  private readonly bar = find<HTMLProgressElement>(this, "progress");
  private readonly status = find(this, "[role=status]");
  private readonly days = [
    ...document.querySelectorAll<HTMLAnchorElement>(".calendar a"),
  ].map(({ href }) => href);

  async connectedCallback(): Promise<void> {
    this.save.addEventListener("click", () => this.saveAll());
    this.erase.addEventListener("click", async () => {
      await send({ forget: this.days });
      await this.show("Borrado.");
      this.save.focus();
    });
    this.hidden = !(await register());
    if (!this.hidden) this.show("");
  }

  private async saveAll(): Promise<void> {
    const { bar } = this;
    if (!bar.hidden) return;
    const pages = [location.href, ...this.days];
    Object.assign(bar, { hidden: false, value: 0, max: pages.length });
    setText(this.status, "Guardando…");
    // Or the browser may drop it when short of space.
    navigator.storage.persist?.();
    for (const save of pages) {
      if (!(await send({ use: ["solver", "workshop", "search"], save }))) break;
      bar.value++;
    }
    bar.hidden = true;
    const hadFocus = document.activeElement === this.save;
    await this.show(FAILED);
    if (hadFocus && this.save.hidden) this.erase.focus();
  }

  private async show(otherwise: string): Promise<void> {
    const [pages, uses] = [await keys("pages"), await keys("uses")];
    const isWhole =
      uses.length === 3 && this.days.every((day) => pages.includes(day));
    this.save.hidden = isWhole;
    this.erase.hidden = !isWhole;
    const done = "Guardado: este año funciona sin conexión.";
    setText(this.status, isWhole ? done : otherwise);
  }
}

/** The pages that do work, on the one that says that another does not. */
export class SavedPages extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const list = this.appendChild(h("ul"));
    for (const href of (await keys("pages")).sort()) {
      if (!href.endsWith("/")) continue;
      const html = await (await caches.match(href))?.text();
      const head = html?.split("</title>")[0] ?? "";
      const { title } = new DOMParser().parseFromString(head, "text/html");
      const name = title.replace(/ · Paso a paso$/, "");
      list.append(h("li", {}, h("a", { href }, name)));
    }
  }
}
