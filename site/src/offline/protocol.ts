/** What a page can do only after a download of its own. */
export type Use = "solver" | "workshop" | "search";

/** A page's files, from the site's root. Written by builder/offline.py. */
export type Needs = Record<"page" | Use, string[]>;

/** What a page asks of the service worker, which replies whether it could. */
export interface Errand {
  use?: Use[];
  save?: string;
  forget?: string[];
}

/** Two copies of the site on one host must not share their caches. */
export function cacheName(root: URL, what: "pages" | "assets" | "uses") {
  return `pasoapaso:${root.pathname}:${what}`;
}

/** The one address under which a page is saved. */
export function pageKey(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/index\.html$/, "");
}
