import { Copier } from "../../clipboard";
import { button } from "../../controls";
import { h } from "../../dom";
import { lineCount } from "../own-input";
import type { Example } from "../protocol";
import { type Context, faultView, linkButton, printed } from "./pieces";

export interface ExampleContext extends Context {
  demonstrate(text: string, part: number): void;
  play(text: string): void;
}

/** A small input, with our answer to it and the program's. */
export function exampleView(
  name: "contraejemplo" | "curiosidad",
  part: number,
  example: Example,
  context: ExampleContext,
): HTMLElement {
  const { input, got, fault, output } = example;
  const copier = new Copier();
  const step = button("Verla paso a paso", () =>
    context.demonstrate(input, part),
  );
  step.className = "try";
  const label = name === "curiosidad" ? "Curiosidad" : "Contraejemplo";
  return h(
    "div",
    { class: "example" },
    h(
      "div",
      { class: "case" },
      h("p", { class: "remark" }, `La entrada: ${lineCount(input)}`),
      h(
        "output",
        { name, tabindex: 0, "aria-label": label, "aria-live": "off" },
        input,
      ),
    ),
    h(
      "div",
      { class: "outcomes" },
      h(
        "dl",
        {},
        h(
          "div",
          { class: "right" },
          h("dt", {}, "Debe dar"),
          expected(example),
        ),
        h(
          "div",
          { class: "wrong" },
          h("dt", {}, "El tuyo da"),
          h(
            "dd",
            {},
            got ?? h("small", {}, fault ? "se queda a medias" : "nada"),
          ),
        ),
      ),
      h("p", { class: "remark" }, "Lo que ha escrito"),
      printed(output),
    ),
    fault ? faultView(fault, context) : undefined,
    h(
      "div",
      { class: "actions" },
      step,
      button("Ejecutar con ella", () => context.play(input)),
      button("Copiarla", () => copier.copy(input, "Entrada copiada.")),
    ),
    copier.element,
  );
}

function expected({ expected, spoils }: Example): HTMLElement {
  const cell = h("dd", { tabindex: -1 });
  const show = linkButton("Verla", () => {
    cell.replaceChildren(expected);
    cell.focus();
  });
  cell.append(
    spoils ? h("small", {}, "Lo mismo que tu entrada. ", show) : expected,
  );
  return cell;
}
