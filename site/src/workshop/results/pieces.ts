// What the results have in common.
import { ROOT } from "../../assets";
import { button } from "../../controls";
import { find, h } from "../../dom";
import type { Fault } from "../protocol";

type Child = Node | string | false | undefined;

/** What a result is about, and what the reader can do from it. */
export interface Context {
  source: string;
  pointAt(line: number): void;
  moreTime(): void;
}

// With these, what fails may be the browser's Python and not the program.
const FOR_THE_TERMINAL = ["package", "memory", "slow"];

export function verdict(
  mood: "right" | "wrong" | "unknown",
  ...children: Child[]
): HTMLElement {
  return h("p", { class: `verdict ${mood}` }, h("span", {}, ...children));
}

export function linkButton(text: string, onClick: () => void): HTMLElement {
  const element = button(text, onClick);
  element.className = "link";
  return element;
}

export function warnings(texts: string[]): HTMLElement[] {
  const each = texts.map((text) => h("p", { class: "warning" }, text));
  return each.length ? [h("div", { class: "caveats" }, ...each)] : [];
}

export function printed(output: string): HTMLElement {
  if (!output.trim()) return h("p", { class: "remark" }, "No ha escrito nada.");
  return h("pre", { class: "printed", tabindex: 0 }, output.trimEnd());
}

export function faultView(fault: Fault, context: Context): HTMLElement {
  const { kind, name, detail, line, message } = fault;
  const code = line && context.source.split("\n")[line - 1]?.trim();
  const isPythons = kind === "crash" || kind === "syntax";
  return h(
    "div",
    { class: "fault" },
    h("p", {}, message),
    Boolean(code) &&
      h(
        "p",
        { class: "culprit" },
        linkButton(`Línea ${line}`, () => context.pointAt(Number(line))),
        h("code", {}, String(code).slice(0, 300)),
      ),
    isPythons &&
      h(
        "p",
        { class: "remark", lang: "en" },
        `${name}: ${detail}`.slice(0, 500),
      ),
    FOR_THE_TERMINAL.includes(kind) && toTerminal(),
    kind === "slow" && button("Darle más tiempo", context.moreTime),
  );
}

export function toTerminal(): HTMLElement {
  const href = new URL("terminal/", ROOT).href;
  return h(
    "p",
    { class: "remark" },
    "Con tu propio Python, el taller también funciona ",
    h("a", { href }, "desde la terminal"),
    ".",
  );
}

/** A copy of that card of «Si tu código falla», under its reason. */
export function card(name: string | null, reason: string): HTMLElement[] {
  const original = document.getElementById(`tarjeta-${name}`);
  if (!original) return [];
  const copy = original.cloneNode(true) as HTMLElement;
  copy.removeAttribute("id");
  find(copy, "button").remove();
  copy.prepend(h("p", { class: "kicker" }, reason));
  return [copy];
}
