import { Copier } from "../clipboard";
import { find, Latest } from "../dom";
import type { Params } from "../python/protocol";
import { duration, grouped, magnitude } from "../spanish";

/** One part's button, parameters and answer. */
export class PartCard {
  readonly part: number;
  readonly isLong: boolean;
  readonly run: Latest;

  private readonly output: HTMLOutputElement;
  private readonly fields: HTMLInputElement[];
  private readonly copier = new Copier();

  constructor(
    private readonly root: HTMLElement,
    alive: AbortSignal,
    handlers: { solve(): void; edit(): void; commit(): void },
  ) {
    this.part = Number(root.dataset.part);
    this.isLong = Boolean(root.querySelector("[data-long]"));
    this.run = new Latest(alive);
    this.output = find(root, "output");
    this.fields = [...root.querySelectorAll("input")];
    const onClick = (name: string, listener: () => void) =>
      find(root, `[name=${name}]`).addEventListener("click", listener);
    onClick("resolver", handlers.solve);
    onClick("copiar", () => this.copier.copy(this.output.value, "Copiada."));
    onClick("restablecer", () => {
      this.setParams({});
      handlers.edit();
      handlers.commit();
      this.fields[0]?.focus();
    });
    find(root, ".timing").after(this.copier.element);
    for (const field of this.fields) {
      field.addEventListener("input", () => {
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

  /** Sets these, and gives the rest the puzzle's values. */
  setParams(params: Params): void {
    for (const field of this.fields) {
      field.value = String(params[field.name] ?? field.defaultValue);
    }
    this.noteAlterations();
  }

  show(answer: string, seconds: number): void {
    const size = magnitude(answer);
    this.write(
      answer,
      [`En ${duration(seconds)}`, size].filter(Boolean).join(" · "),
    );
  }

  /** Abandons the run under way, whose answer would be stale. */
  clear(remark = ""): void {
    this.run.abort();
    this.write("", remark);
  }

  private write(answer: string, remark: string): void {
    const { output, root } = this;
    output.value = answer;
    const isPicture = answer.includes("\n");
    const isLong = answer.length > 21;
    output.className = isPicture ? "picture" : isLong ? "long" : "";
    if (isLong) output.tabIndex = 0;
    else output.removeAttribute("tabindex");
    find(root, "[name=copiar]").hidden = !answer;
    find(root, ".timing").textContent = remark;
    this.copier.clear();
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

function labelOf(field: HTMLInputElement): string {
  return field.labels?.[0]?.textContent?.trim() ?? field.name;
}
