import { h, svg } from "./dom";

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  back: "M6 6h2v12H6zM18 6v12l-9-6z",
  forward: "M16 6h2v12h-2zM6 6v12l9-6z",
  plus: "M11 5h2v6h6v2h-6v6h-2v-6H5v-2h6z",
  minus: "M5 11h14v2H5z",
  expand:
    "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
  close:
    "M6 7.4 7.4 6 12 10.6 16.6 6 18 7.4 13.4 12l4.6 4.6-1.4 1.4-4.6-4.6L7.4 18 6 16.6l4.6-4.6z",
  save: "M11 4h2v7h4l-5 5-5-5h4zM5 18h14v2H5z",
  copy: "M4 3h11v2H6v11H4zM8 7h12v14H8zm2 2v10h8V9z",
  embed:
    "M8 6l1.4 1.4L4.8 12l4.6 4.6L8 18l-6-6zM16 6l6 6-6 6-1.4-1.4 4.6-4.6-4.6-4.6z",
  link: "M10 7v2H7a3 3 0 0 0 0 6h3v2H7A5 5 0 0 1 7 7zM14 7h3a5 5 0 0 1 0 10h-3v-2h3a3 3 0 0 0 0-6h-3zM8 11h8v2H8z",
};
type IconName = keyof typeof ICONS;

export function button(text: string, onClick: () => void): HTMLButtonElement {
  const element = h("button", { type: "button" }, text);
  element.addEventListener("click", onClick);
  return element;
}

export function iconButton(
  icon: IconName,
  label: string,
  onClick: () => void,
): HTMLButtonElement {
  const element = button("", onClick);
  element.className = "tool";
  relabel(element, icon, label);
  return element;
}

export function relabel(element: Element, icon: IconName, label: string): void {
  element.setAttribute("aria-label", label);
  element.setAttribute("title", label);
  const drawing = svg(
    "svg",
    { viewBox: "0 0 24 24" },
    svg("path", { d: ICONS[icon] }),
  );
  element.replaceChildren(
    h("span", { class: "icon", "aria-hidden": "true" }, drawing),
  );
}
