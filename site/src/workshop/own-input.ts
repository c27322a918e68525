import { button } from "../controls";
import { h, setText } from "../dom";
import type { Solver } from "../solver/solver";
import { grouped } from "../spanish";
import { acceptFiles } from "./opening";

const GLIMPSE = 14;

/** Says which input will be used, and takes one for the solver to keep. */
export class OwnInput {
  private readonly line = h("span", { role: "status" });
  private readonly toggle = button("", () =>
    this.unfold(Boolean(this.drawer.hidden)),
  );
  private readonly area = h("textarea", {
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "El texto de tu puzle",
    placeholder: "Pega aquí el texto de tu puzle",
  });
  private readonly opener = h("button", { type: "button" }, "Abrir el archivo");
  private readonly drawer = h(
    "div",
    { class: "drawer" },
    this.area,
    this.opener,
  );

  /** `without` is what to say while the reader has no input. */
  constructor(
    root: HTMLElement,
    private readonly solver: Solver,
    private readonly without: string,
  ) {
    const { area } = this;
    this.toggle.className = "link";
    root.append(h("p", {}, this.line, " ", this.toggle), this.drawer);
    area.addEventListener("input", (event) => {
      const isPaste = (event as InputEvent).inputType === "insertFromPaste";
      if (isPaste) this.give(area.value);
    });
    // Typed by hand. It stays open, or the button being pressed would move.
    area.addEventListener("change", () => {
      if (area.value.trim()) solver.input.bring(area.value);
    });
    acceptFiles(this.opener, root, solver.day.maxCharacters, {
      open: (text) => this.give(text),
      refuse: (reason) => setText(this.line, reason),
    });
    solver.addEventListener("own-input", () => this.describe());
    this.unfold(false);
    this.describe();
  }

  unfold(isOpen: boolean): void {
    this.drawer.hidden = !isOpen;
    this.toggle.setAttribute("aria-expanded", String(isOpen));
    if (isOpen) this.area.focus();
  }

  private give(text: string): void {
    if (!text.trim()) return;
    this.area.value = "";
    this.solver.input.bring(text);
    this.unfold(false);
    this.toggle.focus();
  }

  private describe(): void {
    const text = this.solver.input.own?.trim();
    setText(this.toggle, text ? "Cambiarla" : "Poner la mía");
    setText(
      this.line,
      text ? `Con tu entrada: ${summary(text)}.` : this.without,
    );
  }
}

export function lineCount(text: string): string {
  const lines = text.trimEnd().split("\n").length;
  return lines === 1 ? "una línea" : `${grouped(String(lines))} líneas`;
}

function summary(text: string): string {
  const [first = ""] = text.split("\n", 1);
  const start = first.length > GLIMPSE ? `${first.slice(0, GLIMPSE)}…` : first;
  return `${lineCount(text)}, desde «${start}»`;
}
