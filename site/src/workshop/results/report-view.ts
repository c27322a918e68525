import { button } from "../../controls";
import { h } from "../../dom";
import type { PartReport, Report } from "../protocol";
import { type ExampleContext, exampleView } from "./example";
import { card, faultView, linkButton, printed, warnings } from "./pieces";
import { type Taken, verdicts } from "./verdicts";

export interface ReportContext extends ExampleContext {
  correct(taken: Taken): void;
  lookFurther(): void;
}

export type Stage = "hunting" | "done" | "cut";

// The program has not been tried, so nothing is said about its answers.
const UNTRIED = ["syntax", "package"];
const SAME_MISTAKE = "Tu programa responde como con este error";

/** An exam's report, which fills in while the hunt goes on. */
export class ReportView {
  private report?: Report;
  private stage: Stage = "hunting";
  /** The part whose counterexample is on show, once the reader chooses. */
  private chosen?: number;
  private readonly summary = new Region({ role: "status" });
  private readonly finding = new Region({ class: "finding" });
  private readonly ending = new Region({});

  constructor(
    private readonly root: HTMLElement,
    private readonly context: ReportContext,
  ) {}

  get hasExample(): boolean {
    return this.found.length > 0;
  }

  get isHunting(): boolean {
    return this.failing.length > 0;
  }

  show(report: Report | undefined, stage: Stage): void {
    this.report = report ?? this.report;
    this.stage = stage;
    const { summary, finding, ending } = this;
    if (!this.report) return;
    const { output, fault, source } = this.report;
    if (!summary.element.isConnected) {
      this.root.append(summary.element, finding.element, ending.element);
    }
    summary.draw([this.report.notes, fault], () => this.drawSummary());
    finding.draw([stage, this.chosen, this.report.parts], () =>
      this.drawFinding(),
    );
    const title = `Lo que ha escrito con ${source === "theirs" ? "tu entrada" : "la nuestra"}`;
    ending.draw(null, () => [
      fault?.kind !== "syntax" &&
        h("details", {}, h("summary", {}, title), printed(output)),
    ]);
  }

  private get failing(): PartReport[] {
    const { parts = [], fault } = this.report ?? {};
    if (UNTRIED.includes(fault?.kind ?? "")) return [];
    return parts.filter(({ verdict }) => verdict !== "right");
  }

  private get found(): PartReport[] {
    return this.failing.filter(({ counterexample }) => counterexample);
  }

  private drawSummary(): Drawing {
    const { report, context } = this;
    if (!report) return [];
    const { fault } = report;
    if (fault && UNTRIED.includes(fault.kind)) {
      return [heading("No ha podido ejecutarse"), faultView(fault, context)];
    }
    return [
      heading("Resultado"),
      report.pasted
        ? h(
            "p",
            { class: "remark" },
            `Tu programa lleva una entrada en la línea ${report.pasted}: ahí ponemos cada una de las que probamos.`,
          )
        : undefined,
      ...warnings(report.warnings),
      ...verdicts(report, context.correct),
      fault ? faultView(fault, context) : undefined,
      ...notes(report.notes),
    ];
  }

  private drawFinding(): Drawing {
    const { failing, found, stage } = this;
    const entry = found.find(({ part }) => part === this.chosen) ?? found[0];
    const missed = failing.filter((each) => !found.includes(each));
    if (!failing.length) return stage === "done" ? this.drawPraise() : [];
    return [
      ...(entry ? this.drawCounterexample(entry) : []),
      ...missed.flatMap((each) => [
        ...notes(each.notes.map((note) => `Parte ${each.part}. ${note}`)),
        ...card(each.card, SAME_MISTAKE),
      ]),
    ];
  }

  private drawCounterexample(entry: PartReport): Drawing {
    const { part, counterexample } = entry;
    const other = this.found.find((each) => each !== entry);
    const turn = () => {
      this.chosen = other?.part;
      this.show(undefined, this.stage);
      this.finding.element.querySelector("button")?.focus();
    };
    const title =
      this.stage === "done"
        ? `La parte ${part} también falla con esta`
        : `La menor hasta ahora con la que falla la parte ${part}`;
    return [
      h(
        "div",
        { class: "input-head" },
        heading(title),
        other && linkButton(`Ver la de la parte ${other.part}`, turn),
      ),
      counterexample
        ? exampleView("contraejemplo", part, counterexample, this.context)
        : undefined,
      ...notes(entry.notes),
      ...card(entry.card, SAME_MISTAKE),
    ];
  }

  private drawPraise(): Drawing {
    const { report, context } = this;
    if (!report?.parts.length || UNTRIED.includes(report.fault?.kind ?? "")) {
      return [];
    }
    if (report.source === "theirs") {
      return [
        h("p", {}, "¿Acertaría también con la entrada de otra persona?"),
        button("Buscar más a fondo", context.lookFurther),
      ];
    }
    const odd = report.parts.find(({ curiosity }) => curiosity);
    if (!odd?.curiosity) return [];
    return [
      heading(`Un caso raro de la parte ${odd.part}`),
      ...notes(odd.notes),
      exampleView("curiosidad", odd.part, odd.curiosity, context),
    ];
  }
}

type Drawing = (HTMLElement | false | undefined)[];

/** Redrawn only when its subject changes, so that focus and folds survive. */
class Region {
  readonly element: HTMLElement;
  private key?: string;

  constructor(attributes: Record<string, string>) {
    this.element = h("div", attributes);
  }

  draw(subject: unknown, make: () => Drawing): void {
    const key = JSON.stringify(subject);
    if (key === this.key) return;
    this.key = key;
    this.element.replaceChildren(...make().flatMap((each) => each || []));
  }
}

function notes(texts: string[]): HTMLElement[] {
  return texts.map((text) => h("p", { class: "note" }, text));
}

function heading(text: string): HTMLElement {
  return h("h3", {}, text);
}
