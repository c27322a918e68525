import { find, h } from "../dom";
import { earnStar } from "../page/stars";
import { keepInSight } from "../solver/sight";
import type { Solver } from "../solver/solver";
import { Activity } from "./activity";
import { OwnInput } from "./own-input";
import { card, verdict, warnings } from "./results/pieces";
import type { Sandbox } from "./sandbox/sandbox";

const VERDICTS = {
  right: "es la respuesta correcta.",
  high: "es demasiado alta.",
  low: "es demasiado baja.",
  wrong: "no es la respuesta.",
};

/** «Comprueba tu respuesta». */
export class Guess {
  private readonly field: HTMLInputElement;
  private readonly part: HTMLSelectElement;
  private readonly result: HTMLElement;
  private readonly activity: Activity;
  private readonly own: OwnInput;
  /** The input that the result is about. */
  private text?: string;

  constructor(
    form: HTMLElement,
    private readonly solver: Solver,
    private readonly sandbox: Sandbox,
  ) {
    this.field = find(form, "#respuesta");
    this.part = find(form, "[name=parte]");
    this.result = find(form, ".guessed");
    this.activity = new Activity(find(form, ".progress"), this.field);
    const without = "Para esto hace falta tu entrada.";
    this.own = new OwnInput(find(form, ".own-input"), solver, without);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    for (const each of [this.field, this.part]) {
      each.addEventListener("input", () => this.clear());
    }
    solver.addEventListener("own-input", () => {
      if (solver.input.own !== this.text) this.clear();
    });
  }

  private clear(): void {
    this.activity.clear();
    this.result.replaceChildren();
  }

  private check(): void {
    const [text, typed] = [this.solver.input.own, this.field.value.trim()];
    const part = Number(this.part.value);
    this.text = text;
    this.clear();
    if (!text) this.own.unfold(true);
    else if (!typed) this.field.focus();
    else this.compare(part, text, typed);
  }

  private compare(part: number, text: string, typed: string): void {
    this.activity.start({
      label: "No coincide. Mirando si es un error conocido…",
      refusal: "No podemos comprobarla: ",
      retry: () => this.check(),
      run: async (task) => {
        const query = { part, text, typed };
        const found = await this.sandbox.ask("guess", query, task);
        if (found.verdict === "right" && !found.warnings.length) {
          earnStar(this.solver.day, part);
        }
        this.result.append(
          ...warnings(found.warnings),
          verdict(
            found.verdict === "right" ? "right" : "wrong",
            h("strong", {}, `Parte ${part}: `),
            h("code", {}, typed),
            ` ${VERDICTS[found.verdict]}`,
          ),
          ...card(found.card, "Es justo lo que sale con este error"),
        );
        keepInSight(this.result);
      },
    });
  }
}
