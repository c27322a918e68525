import { button } from "../controls";
import { h, Latest, setText } from "../dom";
import { asFailure } from "../python/failure";
import { keepInSight } from "../solver/sight";
import { toTerminal } from "./results/pieces";
import { Death, type Task } from "./sandbox/sandbox";

const DEATHS = {
  stuck:
    "Tu programa no acababa ni se dejaba interrumpir, y lo hemos parado. Busca un bucle sin fin dentro de un «try», o una sola operación enorme.",
  depth:
    "Tu programa ha anidado más llamadas de las que caben en el navegador. Puede ser una recursión sin fin, o solo muy honda: en tu ordenador cabe mucha más.",
  other: "Tu programa ha cerrado Python de golpe, y no hemos podido seguir.",
};

interface Work {
  label: string;
  run(task: Task): Promise<void>;
  /** What to do, and to add to the message, if it does not reach its end. */
  cutShort?(): string;
  /** What goes before the reason why an input is refused. */
  refusal?: string;
  retry(): void;
  moreTime?(): void;
}

/** One job at a time: its progress, its «Cancelar», and what went wrong. */
export class Activity {
  private readonly label = h("span", { role: "status" });
  private readonly bar = h("progress", { "aria-label": "Avance" });
  private readonly cancel = button("Cancelar", () => this.cancelled());
  private readonly alert = h("div", { class: "alert", role: "alert" });
  private readonly notice = h("div", { class: "notice", role: "status" });
  private readonly latest = new Latest();
  private work?: Work;

  /** `home` takes the focus that a vanishing button would drop. */
  constructor(
    private readonly root: HTMLElement,
    private readonly home: HTMLElement,
  ) {
    const { label, bar, cancel, alert, notice } = this;
    root.append(
      h("div", { class: "activity" }, label, bar, cancel),
      alert,
      notice,
    );
    this.say("");
  }

  /** Abandons the job under way, and what the last one left. */
  clear(): void {
    this.latest.abort();
    this.work = undefined;
    this.alert.replaceChildren();
    setText(this.notice, "");
    this.say("");
  }

  async start(work: Work): Promise<void> {
    this.work?.cutShort?.();
    this.clear();
    this.work = work;
    const signal = this.latest.begin();
    let runs = 0;
    const onProgress = (loaded?: number) => {
      if (signal.aborted) return;
      if (loaded === undefined) {
        if (!runs++) this.say(work.label);
      } else if (loaded < 1) this.say("Descargando Python…", loaded);
      else this.say("Preparando la prueba…");
    };
    onProgress(1);
    keepInSight(this.root);
    try {
      await work.run({ signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.fail(error, work);
    }
    if (signal.aborted) return;
    this.work = undefined;
    this.say("");
  }

  /** An empty label ends the wait. */
  say(label: string, fraction?: number): void {
    setText(this.label, label);
    if (!label && document.activeElement === this.cancel) {
      this.home.focus({ preventScroll: true });
    }
    this.bar.hidden = this.cancel.hidden = !label;
    if (fraction === undefined) this.bar.removeAttribute("value");
    else this.bar.value = fraction;
  }

  private cancelled(): void {
    const left = this.work?.cutShort?.() ?? "";
    this.clear();
    setText(this.notice, `Cancelado. ${left}`);
  }

  private fail(error: unknown, work: Work): void {
    const { alert } = this;
    const left = work.cutShort?.() ?? "";
    if (error instanceof Death) {
      alert.append(h("p", {}, `${DEATHS[error.reason]} ${left}`), toTerminal());
      if (error.reason === "stuck" && work.moreTime) {
        alert.append(button("Darle más tiempo", work.moreTime));
      }
    } else {
      const { isOurs, message, kind, detail } = asFailure(error);
      alert.append(h("p", {}, !isOurs && work.refusal, message));
      if (isOurs) alert.append(button("Reintentar", work.retry));
      if (kind === "bug") {
        const summary = h("summary", {}, "Detalles técnicos");
        alert.append(
          h("details", {}, summary, h("pre", { tabindex: 0 }, detail)),
        );
      }
    }
    keepInSight(this.root);
  }
}
