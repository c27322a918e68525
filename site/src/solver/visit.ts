import type { Day, Params } from "../python/protocol";
import type { Origin } from "./input-field";
import type { Result } from "./part-card";
import { keyOf, Slot } from "./storage";

/** What the solver had on show when the reader left the page. */
export interface Visit {
  text: string;
  origin: Origin;
  cards: { params: Params; result: Result }[];
  /** The part whose scene they were looking at. */
  watching?: number;
}

/** Notes each departure, and gives the last one if this is Back or Forward. */
export function lastVisit(day: Day, note: () => Visit): Visit | undefined {
  const slot = new Slot("sessionStorage", keyOf("visita", day));
  const left = slot.read();
  // While the page is open it is the truth, and an erased input leaves no copy.
  addEventListener("pageshow", () => slot.write(undefined));
  addEventListener("pagehide", () =>
    slot.write(JSON.stringify({ ...note(), hash: location.hash })),
  );
  const [arrival] = performance.getEntriesByType("navigation");
  const { type } = (arrival ?? {}) as Partial<PerformanceNavigationTiming>;
  if (!left || type !== "back_forward") return undefined;
  const { hash, ...visit } = JSON.parse(left);
  return hash === location.hash ? visit : undefined;
}
