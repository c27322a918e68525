import { button } from "../controls";
import { h, setText } from "../dom";
import { engine, type Job } from "./engine";
import { asFailure, type Failure } from "./failure";

/** A widget's progress bar, its «Cancelar», and what went wrong. */
export class Status {
  private readonly label = h("span", { role: "status" });
  private readonly bar = h("progress", { "aria-label": "Avance" });
  private readonly cancel = button("Cancelar", () => this.cancelAll());
  private readonly activity = h(
    "div",
    { class: "activity" },
    this.label,
    this.bar,
    this.cancel,
  );
  private readonly alert = h("div", { class: "alert", role: "alert" });
  private readonly notice = h("div", { class: "notice", role: "status" });
  private readonly element = h(
    "div",
    { class: "status" },
    this.activity,
    this.alert,
    this.notice,
  );
  private readonly jobs = new Map<AbortController, string>();
  private progress?: number;
  private expectsPython = false;
  /** What had the focus when the last job began. */
  private starter: Element | null = null;

  constructor(parent: Element, alive: AbortSignal) {
    parent.append(this.element);
    engine.addEventListener("loading", () => this.render(), { signal: alive });
    this.render();
  }

  /** Moves, with nothing to say yet, to where the reader has just acted. */
  startAt(parent: Element): void {
    if (this.element.parentNode !== parent) parent.append(this.element);
    this.clear();
  }

  /** Boots Python ahead of any job, with the bar showing. */
  warm(): void {
    this.expectsPython = true;
    engine.warm();
    this.render();
  }

  /** Shows `work` while it lasts. An abandoned one ends in silence. */
  async during(
    label: string,
    owner: AbortSignal,
    work: (job: Job) => Promise<void>,
    onFailure: (failure: Failure) => void,
  ): Promise<void> {
    const controller = new AbortController();
    const signal = AbortSignal.any([owner, controller.signal]);
    this.jobs.set(controller, label);
    if (document.activeElement !== this.cancel) {
      this.starter = document.activeElement;
    }
    this.render();
    try {
      await work({
        signal,
        onNotice: ({ progress }) => {
          this.progress = progress ?? this.progress;
          this.render();
        },
      });
    } catch (error) {
      if (!signal.aborted) onFailure(asFailure(error));
    } finally {
      this.jobs.delete(controller);
      this.progress = undefined;
      this.render();
    }
  }

  fail(failure: Failure, retry: () => void, prefix = ""): void {
    if (!failure.isOurs) {
      this.warn(prefix + failure.message);
      return;
    }
    const again = button("Reintentar", retry);
    const detail =
      failure.kind === "bug" &&
      h(
        "details",
        {},
        h("summary", {}, "Detalles técnicos"),
        h("pre", { tabindex: 0 }, failure.detail),
      );
    this.alert.replaceChildren(h("p", {}, prefix, failure.message), again);
    if (detail) this.alert.append(detail);
  }

  warn(...message: (Node | string)[]): void {
    this.alert.replaceChildren(h("p", {}, ...message));
  }

  addWarning(...message: (Node | string)[]): void {
    this.alert.append(h("p", {}, ...message));
  }

  inform(message: string): void {
    setText(this.notice, message);
  }

  clear(): void {
    this.alert.replaceChildren();
    this.inform("");
  }

  private cancelAll(): void {
    for (const controller of this.jobs.keys()) controller.abort();
    engine.cancel();
    this.inform("Cancelado. Puedes volver a intentarlo cuando quieras.");
  }

  private render(): void {
    const [job] = this.jobs.values();
    const loaded = job || this.expectsPython ? engine.loaded : undefined;
    let [label, fraction] = [job, this.progress];
    if (loaded !== undefined) {
      label = loaded < 1 ? "Descargando Python…" : "Arrancando Python…";
      fraction = loaded < 1 ? loaded : undefined;
    }
    setText(this.label, label ?? "");
    this.bar.hidden = !label;
    const dropsFocus = !job && document.activeElement === this.cancel;
    if (dropsFocus && this.starter instanceof HTMLElement) {
      this.starter.focus({ preventScroll: true });
    }
    this.cancel.hidden = !job;
    if (fraction === undefined) this.bar.removeAttribute("value");
    else this.bar.value = fraction;
  }
}
