import { h } from "../dom";

// The link back, and room for a caption that takes another line.
const EXTRA_HEIGHT = 90;

/** The HTML that shows a figure on another site: see builder/embeds.py. */
export function embedSnippet(figure: HTMLElement): string {
  return h("iframe", {
    src: new URL(`${figure.id}.html`, location.href).href,
    title: `Figura de ${document.title}`,
    width: "100%",
    height: Math.max(figure.offsetHeight + EXTRA_HEIGHT, 480),
    style: "max-width:760px;border:0",
    loading: "lazy",
    allow: "fullscreen; clipboard-write",
  }).outerHTML;
}
