import { ROOT } from "../assets";
import { Copier } from "../clipboard";
import { find, h, Latest } from "../dom";
import type { OtherDay, Params, Review } from "../python/protocol";
import { duration, grouped, magnitude } from "../spanish";
import { keepInSight } from "./sight";

/** What a run came to, and what the reader should know about it. */
export interface Result extends Partial<Review> {
  answer?: string;
  seconds?: number;
}

/** One part's button, parameters and answer. */
export class PartCard {
  readonly part: number;
  readonly isLong: boolean;
  readonly run: Latest;
  /** Where progress and errors go while this is the part last asked for. */
  readonly place: HTMLElement;
  result: Result = {};

  private readonly output: HTMLOutputElement;
  private readonly fields: HTMLInputElement[];
  /** The fields whose value came with the text, and so goes with it. */
  private readonly lent = new Set<HTMLInputElement>();
  private readonly copier = new Copier();

  constructor(
    private readonly root: HTMLElement,
    alive: AbortSignal,
    handlers: { solve(): void; edit(): void; commit(): void },
  ) {
    this.part = Number(root.dataset.part);
    this.isLong = Boolean(root.querySelector("[data-long]"));
    this.run = new Latest(alive);
    this.place = find(root, ".outcome");
    this.output = find(root, "output");
    this.fields = [...root.querySelectorAll("input")];
    const onClick = (name: string, listener: () => void) =>
      find(root, `[name=${name}]`).addEventListener("click", listener);
    onClick("resolver", () => {
      // Safari does not focus a button that is clicked.
      find(root, "[name=resolver]").focus({ preventScroll: true });
      handlers.solve();
    });
    onClick("copiar", () => this.copier.copy(this.output.value, "Copiada."));
    onClick("restablecer", () => {
      this.lendParams({});
      handlers.edit();
      handlers.commit();
      this.fields[0]?.focus();
    });
    this.place.after(this.copier.element);
    for (const field of this.fields) {
      field.addEventListener("input", () => {
        this.lent.delete(field);
        this.noteAlterations();
        handlers.edit();
      });
      field.addEventListener("change", handlers.commit);
      field.addEventListener("keydown", ({ key }) => {
        if (key === "Enter") handlers.solve();
      });
    }
  }

  get params(): Params {
    return Object.fromEntries(
      this.fields.map((field) => [field.name, field.valueAsNumber]),
    );
  }

  /** What is wrong with the parameters, if anything. */
  get complaint(): string | undefined {
    const field = this.fields.find((each) => !each.validity.valid);
    if (!field) return undefined;
    const range = `${grouped(field.min)} y ${grouped(field.max)}`;
    return `«${labelOf(field)}» debe ser un número entero entre ${range}.`;
  }

  /** Python names a parameter as the command line does; the page, by label. */
  withLabels(message: string): string {
    return this.fields.reduce(
      (text, field) =>
        text.replaceAll(`«${field.name}»`, `«${labelOf(field)}»`),
      message,
    );
  }

  /** Sets these for the present text, and gives the rest the puzzle's. */
  lendParams(params: Params): void {
    for (const field of this.fields) {
      field.value = String(params[field.name] ?? field.defaultValue);
      this.lent.add(field);
    }
    this.noteAlterations();
  }

  /** An example's parameters would make the reader's own answer wrong. */
  returnParams(): void {
    for (const field of this.lent) field.value = field.defaultValue;
    this.noteAlterations();
  }

  /** Says, in the answer's place, why there is none yet. */
  wait(reason: string): void {
    find(this.root, ".waiting").textContent = reason;
  }

  /** Abandons the run under way, whose answer would be stale. */
  clear(): void {
    this.run.abort();
    this.show({});
  }

  /** Only for a reader who is using the card: not under a finger that draws. */
  keepInSight(): void {
    if (this.root.contains(document.activeElement)) keepInSight(this.root);
  }

  show(result: Result): void {
    const { output, root } = this;
    const { answer = "", seconds, warnings = [], remark, otherDay } = result;
    this.result = result;
    this.wait("");
    output.value = answer;
    const isPicture = answer.includes("\n");
    const isLong = answer.length > 21;
    output.className = isPicture ? "picture" : isLong ? "long" : "";
    if (isLong) output.tabIndex = 0;
    else output.removeAttribute("tabindex");
    find(root, "[name=copiar]").hidden = !answer;
    const timing = seconds !== undefined && `En ${duration(seconds)}`;
    find(root, ".timing").textContent = [timing, magnitude(answer)]
      .filter(Boolean)
      .join(" · ");
    find(root, ".caveats").replaceChildren(
      ...(otherDay ? [h("p", { class: "warning" }, ...pointTo(otherDay))] : []),
      ...warnings.map((warning) => h("p", { class: "warning" }, warning)),
      ...(remark ? [h("p", { class: "remark" }, remark)] : []),
      ...this.offer(result.officialParams ?? {}),
    );
    this.copier.clear();
  }

  /** The statement's example needs other numbers than real inputs do. */
  private offer(official: Params): HTMLElement[] {
    const differing = this.fields.filter(
      ({ name, valueAsNumber }) =>
        name in official && official[name] !== valueAsNumber,
    );
    if (!differing.length) return [];
    const values = differing.map(
      (field) => `«${labelOf(field)}» vale ${official[field.name]}`,
    );
    const button = h("button", { type: "button" }, "Resolver como el ejemplo");
    button.addEventListener("click", () => {
      this.lendParams({ ...this.params, ...official });
      find(this.root, "[name=resolver]").click();
    });
    const question = `¿Es el ejemplo del enunciado? Allí ${values.join(" y ")}.`;
    return [h("p", { class: "warning offer" }, question, button)];
  }

  private noteAlterations(): void {
    const official = this.fields
      .filter((field) => field.valueAsNumber !== Number(field.defaultValue))
      .map(
        (field) => `«${labelOf(field)}» vale ${grouped(field.defaultValue)}`,
      );
    find(this.root, ".altered").hidden = !official.length;
    find(this.root, ".altered span").textContent =
      `Distinto del puzle, donde ${official.join(" y ")}.`;
  }
}

/** Even an input that solves may be another day's: both are just numbers. */
export function pointTo({ slug, title }: OtherDay): (Node | string)[] {
  const href = new URL(`${slug}/`, ROOT).href;
  const link = h("a", { href }, `${slug}, «${title}»`);
  return ["Esto parece la entrada de otro día: ", link, "."];
}

function labelOf(field: HTMLInputElement): string {
  return field.labels?.[0]?.textContent?.trim() ?? field.name;
}
