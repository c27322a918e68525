// Moves between pages without a reload, so that Python stays booted.
// Material's own instant loading gives up unless site_url is the real address.
import { ROOT } from "../assets";
import { find, Latest } from "../dom";

const visits = new Latest(new AbortController().signal);
let shownPath = location.pathname;

export function startNavigation(): void {
  document.addEventListener("click", (event) => {
    const url = destination(event);
    if (!url) return;
    event.preventDefault();
    history.replaceState({ scroll: scrollY }, "");
    visit(url, () => history.pushState(null, "", url));
  });
  addEventListener("popstate", ({ state }) => {
    if (location.pathname === shownPath) visits.abort();
    else visit(new URL(location.href), () => {}, state?.scroll);
  });
}

/** The other page of this site that a plain click asks for, if any. */
function destination(event: MouseEvent): URL | undefined {
  const { target, ctrlKey, metaKey, shiftKey, altKey } = event;
  const anchor = target instanceof Element ? target.closest("a") : null;
  if (!anchor?.href || ctrlKey || metaKey || shiftKey || altKey) return;
  const url = new URL(anchor.href);
  const isPage = url.href.startsWith(ROOT.href) && url.pathname.endsWith("/");
  return isPage && url.pathname !== shownPath ? url : undefined;
}

async function visit(url: URL, record: () => void, scroll = 0): Promise<void> {
  const signal = visits.begin();
  try {
    const response = await fetch(url, { signal });
    const html = await response.text();
    const page = new DOMParser().parseFromString(html, "text/html");
    const script = find(page, "script[type=module]").getAttribute("src") ?? "";
    // A page of a newer release needs that release's script.
    if (!response.ok || new URL(script, url).href !== import.meta.url) {
      throw new Error("Not a page of this release");
    }
    record();
    swap(page);
    const heading = document.getElementById(
      decodeURIComponent(url.hash.slice(1)),
    );
    find(document, "main").focus({ preventScroll: true });
    if (heading && !scroll) heading.scrollIntoView();
    else scrollTo(0, scroll);
  } catch {
    if (signal.aborted) return;
    if (url.href === location.href) location.reload();
    else location.assign(url);
  }
}

function swap(page: Document): void {
  shownPath = location.pathname;
  document.title = page.title;
  for (const old of document.head.querySelectorAll("[data-page]")) old.remove();
  document.head.append(...page.head.querySelectorAll("[data-page]"));
  // Without scripting, as DOMParser is, <noscript> parses as live elements.
  for (const notice of page.querySelectorAll("noscript")) notice.remove();
  document.body.replaceChildren(...page.body.childNodes);
}
