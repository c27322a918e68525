// A browser that reloads a page on Back remembers only its scroll offset,
// which means little once hints have closed and scenes have changed height.

/** Kept in the history entry. The numbers are positions in the article. */
interface Place {
  open: number[];
  block: number;
  top: number;
}

// Safari refuses to rewrite an entry more than a few times a second.
const SETTLE_MS = 150;
const TAKING_OVER = ["pointerdown", "wheel", "keydown", "popstate"];

/** Whether the reader has been at this entry of the history before. */
export function isReturning(): boolean {
  return Boolean(history.state?.place);
}

/** Call it before any widget adds a `<details>` of its own. */
export function keepPlace(): void {
  const details = [...document.querySelectorAll("details")];
  const blocks = [...document.querySelectorAll("main > *")];
  let timer = 0;
  const save = () => {
    clearTimeout(timer);
    const open = details.flatMap((each, index) => (each.open ? [index] : []));
    const place: Place = { open, ...topmost(blocks) };
    history.replaceState({ ...history.state, place }, "");
  };
  const saveSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, SETTLE_MS);
  };
  addEventListener("scroll", saveSoon);
  const goBack = (place?: Place) => {
    const block = place && blocks[place.block];
    if (block) hold(block, place.top);
  };
  addEventListener("popstate", ({ state }) => {
    // A pending save belongs to the entry that was just left.
    clearTimeout(timer);
    goBack(state?.place);
  });
  addEventListener("beforeunload", save);
  for (const each of details) each.addEventListener("toggle", save);
  // Links, and some buttons, start another entry.
  addEventListener("click", save, { capture: true });

  const place: Place | undefined = history.state?.place;
  if (!place) return;
  for (const [index, each] of details.entries()) {
    each.open = place.open.includes(index);
  }
  goBack(place);
}

/** The first block that starts on screen, or else the one that fills it. */
function topmost(blocks: Element[]): Omit<Place, "open"> {
  let found = { block: 0, top: 0 };
  for (const [block, element] of blocks.entries()) {
    const { top, height } = element.getBoundingClientRect();
    if (!height) continue;
    if (top < innerHeight) found = { block, top };
    if (top >= 0) break;
  }
  return found;
}

/** Keeps a block there while fonts and scenes arrive, until the reader acts. */
function hold(block: Element, top: number): void {
  const align = () => scrollBy(0, block.getBoundingClientRect().top - top);
  const observer = new ResizeObserver(align);
  observer.observe(document.body);
  // By then the browser has tried its own offset.
  addEventListener("load", align);
  const release = () => {
    observer.disconnect();
    removeEventListener("load", align);
  };
  for (const act of TAKING_OVER) {
    addEventListener(act, release, { once: true, capture: true });
  }
}
