import { find, h, reveal } from "../dom";
import { earnStar } from "../page/stars";
import { keepInSight } from "../solver/sight";
import type { Solver } from "../solver/solver";
import { duration } from "../spanish";
import { Activity } from "./activity";
import { Guess } from "./guess";
import { OwnInput } from "./own-input";
import { ProgramField } from "./program/program-field";
import type { Exam, Fault, Report, Trial } from "./protocol";
import { faultView, printed } from "./results/pieces";
import { ReportView } from "./results/report-view";
import { Sandbox } from "./sandbox/sandbox";

// By how much «Darle más tiempo» multiplies a run's seconds.
const MORE_TIME = 4;
const EMPTY = "Antes, pega tu programa o abre su archivo.";
const WITHOUT_INPUT = "Aún no tenemos tu entrada: usaremos las nuestras.";

/** The workshop at the foot of each day: wires its pieces together. */
export class Workshop {
  private readonly sandbox: Sandbox;
  private readonly program: ProgramField;
  private readonly activity: Activity;
  private readonly report: HTMLElement;
  private readonly played: HTMLElement;
  private readonly staleness = h("p", { class: "remark stale" });
  /** What the report on show is about. */
  private examined?: Exam;

  constructor(
    root: HTMLElement,
    private readonly solver: Solver,
  ) {
    const bench = find(root, ".bench");
    const day = { year: solver.day.year, day: solver.day.day };
    const button = (name: string) => find(document, `[name=${name}]`);
    this.sandbox = new Sandbox(day);
    this.report = find(bench, ".report");
    this.played = find(bench, ".played");
    this.activity = new Activity(find(bench, ".progress"), button("probar"));
    this.program = new ProgramField(bench, day, {
      change: () => this.noteStaleness(),
      submit: () => button("probar").click(),
    });
    new OwnInput(find(bench, ".own-input"), solver, WITHOUT_INPUT);
    new Guess(find(root, ".guess"), solver, this.sandbox);
    solver.addEventListener("own-input", () => this.noteStaleness());

    button("probar").onclick = () => this.examine(this.trial);
    button("ejecutar").onclick = () => this.play(this.trial);
    button("abrir-en-taller").onclick = () => {
      location.hash = "taller";
      reveal(find(document, "#taller"), "start");
      this.program.borrow();
    };
    this.loadOnIntent(root, bench);
  }

  private get trial(): Trial {
    return {
      source: this.program.text,
      text: this.solver.input.own,
      patience: 1,
    };
  }

  /** The editor and Python weigh too much for a reader who scrolls past. */
  private loadOnIntent(root: HTMLElement, bench: HTMLElement): void {
    const { box } = this.program;
    const check = () => {
      const { activeElement } = document;
      if (root.contains(activeElement)) this.sandbox.warm();
      const isWanted =
        location.hash === "#taller" || bench.contains(activeElement);
      if (isWanted || box.text) box.upgrade();
    };
    root.addEventListener("focusin", check);
    addEventListener("hashchange", check);
    check();
  }

  private examine(exam: Exam): void {
    const { activity, program, report, solver } = this;
    if (!this.canRun(exam)) return;
    const moreTime = () =>
      this.examine({ ...exam, patience: exam.patience * MORE_TIME });
    const view = new ReportView(report, {
      source: exam.source,
      pointAt: (line) => program.pointAt(line),
      moreTime,
      demonstrate: (text, part) => solver.demonstrate(text, part),
      play: (text) => this.play({ ...this.trial, text }),
      correct: (taken) => this.examine({ ...exam, taken }),
      lookFurther: () => this.examine({ ...exam, further: true }),
    });
    activity.clear();
    this.examined = exam;
    this.empty(report);
    report.append(this.staleness);
    this.noteStaleness();
    program.vouch();

    activity.start({
      label: "Probándolo…",
      refusal: "No sabemos resolver tu entrada: ",
      retry: () => this.examine(exam),
      moreTime,
      cutShort: () => {
        view.show(undefined, "cut");
        return view.hasExample
          ? "Queda la menor entrada que habíamos encontrado."
          : "";
      },
      run: async (task) => {
        const found = await this.sandbox.ask("exam", exam, {
          ...task,
          onNews: (news) => {
            view.show(news, "hunting");
            if (!view.isHunting) return;
            activity.say(
              view.hasExample
                ? "Buscando una más pequeña…"
                : "Buscando una entrada pequeña…",
            );
          },
        });
        view.show(found, "done");
        this.reward(exam, found);
        this.blame(exam, found.fault);
        if (!program.hasFocus) keepInSight(report);
      },
    });
  }

  /** Only their own program, on their own input, earns stars. */
  private reward({ source }: Exam, found: Report): void {
    const ours = find(document, "paso-program pre").textContent?.trim();
    const isTheirs = found.source === "theirs" && source.trim() !== ours;
    if (!isTheirs || found.warnings.length) return;
    for (const { part, verdict } of found.parts) {
      if (verdict === "right") earnStar(this.solver.day, part);
    }
  }

  private play(trial: Trial): void {
    const { played, program } = this;
    if (!this.canRun(trial)) return;
    const moreTime = () =>
      this.play({ ...trial, patience: trial.patience * MORE_TIME });
    const isOwn = trial.text === this.solver.input.own;
    let whose = isOwn ? "tu entrada" : "la entrada pequeña";
    if (!trial.text) whose = "un ejemplo nuestro";
    reveal(find(document, "[name=ejecutar]"), "nearest");
    this.activity.start({
      label: "Ejecutándolo…",
      retry: () => this.play(trial),
      moreTime,
      run: async (task) => {
        const { output, fault, seconds, pasted } = await this.sandbox.ask(
          "play",
          trial,
          task,
        );
        if (pasted && !trial.text) whose = "la entrada que lleva dentro";
        const pointAt = (line: number) => program.pointAt(line);
        played.append(
          h(
            "div",
            { class: "input-head" },
            h("h3", {}, `Con ${whose}, escribe`),
            h("span", { class: "whose" }, duration(seconds)),
          ),
          printed(output),
          fault ? faultView(fault, { ...trial, pointAt, moreTime }) : "",
        );
        this.blame(trial, fault);
        keepInSight(played);
      },
    });
  }

  /** Clears the way for a run, if there is something to run. */
  private canRun({ source }: Trial): boolean {
    const { program } = this;
    const isWritten = Boolean(source.trim());
    program.inform(isWritten ? "" : EMPTY);
    if (!isWritten) program.box.focus();
    program.box.mark(undefined);
    this.empty(this.played);
    return isWritten;
  }

  private empty(results: HTMLElement): void {
    if (results.contains(document.activeElement)) {
      find(document, "[name=probar]").focus({ preventScroll: true });
    }
    results.replaceChildren();
  }

  private blame({ source }: Trial, fault: Fault | null): void {
    if (source === this.program.text)
      this.program.box.mark(fault?.line ?? undefined);
  }

  /** The result stays, since they mend the program while they look at it. */
  private noteStaleness(): void {
    const { examined, staleness } = this;
    if (!examined) return;
    const { source, text } = this.trial;
    const changed = source !== examined.source ? "el programa" : "la entrada";
    staleness.hidden = source === examined.source && text === examined.text;
    staleness.textContent = `Has cambiado ${changed}: esto es de la prueba anterior.`;
  }
}
