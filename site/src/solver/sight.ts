import { reveal } from "../dom";

const NEAR_PX = 40;

/** Scrolls just enough to show it whole, unless the reader has moved away. */
export function keepInSight(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  const isNear = bottom > 0 && top < innerHeight + NEAR_PX;
  if (isNear) reveal(element, "nearest");
}
