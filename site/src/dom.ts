// Children are nodes or plain text, never markup: a reader's text stays text.
type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(element, attributes, children);
}

function fill<E extends Element>(
  element: E,
  attributes: Attributes,
  children: Child[],
): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** An element that the page's template is known to hold. */
export function find<E extends Element = HTMLElement>(
  parent: ParentNode,
  selector: string,
): E {
  const element = parent.querySelector<E>(selector);
  if (!element) throw new Error(`The template lacks ${selector}`);
  return element;
}

/** Writing the same text again would make a screen reader repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Screen pixels for each of the element's own: more than 1 in full screen. */
export function magnification(element: Element): number {
  return Number(getComputedStyle(element).getPropertyValue("--scale")) || 1;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function reveal(element: Element, block: ScrollLogicalPosition): void {
  const behavior = prefersStillness() ? "instant" : "smooth";
  element.scrollIntoView({ block, behavior });
}

/** A custom element whose listeners and jobs end when it leaves the page. */
export abstract class Widget extends HTMLElement {
  private readonly life = new AbortController();
  protected readonly alive = this.life.signal;

  disconnectedCallback(): void {
    this.life.abort();
  }
}

/** Calls back once, when the reader scrolls near the element. */
export function whenNear(element: Element, callback: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      callback();
    },
    { rootMargin: "600px" },
  );
  observer.observe(element);
}

/** Of several requests for one thing, only the newest may finish. */
export class Latest {
  private controller = new AbortController();

  constructor(alive?: AbortSignal) {
    alive?.addEventListener("abort", () => this.abort());
  }

  abort(): void {
    this.controller.abort();
  }

  begin(): AbortSignal {
    this.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }
}
