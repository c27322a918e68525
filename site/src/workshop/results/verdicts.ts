import { h } from "../../dom";
import type { Place, Report, Value } from "../protocol";
import { linkButton, verdict } from "./pieces";

export type Taken = Record<number, Place | null>;

const UNSEEN = "No vemos que la responda.";
const UNANSWERED = "ninguno";

/** A line for each part of the day, with where we read its answer. */
export function verdicts(
  report: Report,
  correct: (taken: Taken) => void,
): HTMLElement[] {
  return Object.entries(report.choices).map(([key, choices]) => {
    const part = Number(key);
    const entry = report.parts.find((each) => each.part === part);
    const choose = (value?: Value) => {
      const others = report.parts.filter((each) => each !== entry);
      const taken: Taken = Object.fromEntries(
        others.map((each) => [each.part, each.taken?.slot ?? null]),
      );
      correct(value ? { ...taken, [part]: value.slot } : taken);
    };
    const isRight = entry?.verdict === "right";
    return h(
      "div",
      { class: "judged", "data-verdict": entry?.verdict },
      verdict(
        entry ? (isRight ? "right" : "wrong") : "unknown",
        h("strong", {}, `Parte ${part}. `),
        entry?.message ?? UNSEEN,
      ),
      choices.length > 0 && reading(part, entry?.taken, choices, choose),
    );
  });
}

function reading(
  part: number,
  taken: Value | null | undefined,
  choices: Value[],
  choose: (value?: Value) => void,
): HTMLElement {
  const select = h(
    "select",
    { "aria-label": `Valor que responde a la parte ${part}` },
    h(
      "option",
      { value: "", disabled: true, selected: true },
      "Elige el valor…",
    ),
    ...choices.map(({ value, line }, index) =>
      h(
        "option",
        { value: index },
        line.trim() === value ? value : `${value}, en «${line.trim()}»`,
      ),
    ),
    h("option", { value: UNANSWERED }, "No responde a esta parte"),
  );
  select.onchange = () => choose(choices[Number(select.value)]);
  const offer = linkButton(taken ? "Corregir" : "Señalar dónde", () => {
    offer.replaceWith(select);
    select.focus();
  });
  offer.append(h("span", { class: "unseen" }, `: parte ${part}`));
  const line = taken?.line.trim();
  const where = taken
    ? [
        "Responde ",
        h("code", {}, taken.value.slice(0, 200)),
        line === taken.value ? ". " : `, en «${line}». `,
      ]
    : [];
  return h("p", { class: "remark reading" }, ...where, offer);
}
