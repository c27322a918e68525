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
        h("code", {}, String(code).slice(0, 300)),
        " ",
        linkButton("Ir a la línea", () => context.pointAt(Number(line))),
      ),
    isPythons &&
      h(
        "p",
        { class: "remark", lang: "en" },
        `${name}: ${detail}`.slice(0, 500),
      ),
    kind === "package" && toTerminal(),
    kind === "slow" && button("Darle más tiempo", context.moreTime),
  );
}

export function toTerminal(): HTMLElement {
  const href = new URL("terminal/", ROOT).href;
  return h(
    "p",
    { class: "remark" },
    h("a", { href }, "Cómo usar el taller en tu terminal"),
  );
}

/** A copy of that card of «Si tu código falla», under its reason. */
export function card(name: string | null, reason: string): HTMLElement[] {
  const original = document.getElementById(`tarjeta-${name}`);
  if (!original) return [];
  const copy = original.cloneNode(true) as HTMLElement;
  copy.removeAttribute("id");
  find(copy, "button").remove();
  // Its text is about its own input, and not about the one just above.
  const lead = h("p", { class: "remark" }, "Se ve en esta otra entrada:");
  find(copy, "h3").after(lead, find(copy, ".pitfall-case"));
  copy.prepend(h("p", { class: "kicker" }, reason));
  return [copy];
}
