import { magnification } from "../dom";
import type { Viewport } from "./viewport";

const TAP_SLOP = 6;
const KEY_PAN = 0.1;
export const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Record<string, number> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What a panel does with the gestures that are not zooming or panning. */
export interface Handlers {
  tap?(x: number, y: number): void;
  /** With this, one finger draws and two move the view. */
  stroke?(x: number, y: number): void;
  /** Returns false to let the arrow pan. */
  arrow?(dx: number, dy: number): boolean;
}

/** Drag, pinch, Ctrl+wheel, arrows and the keys + − 0. */
export function listenToGestures(
  element: HTMLElement,
  viewport: Viewport,
  handlers: Handlers = {},
): void {
  const pointers = new Map<number, DOMPoint>();
  let travelled = 0;
  let isPinch = false;
  element.classList.toggle("drawable", Boolean(handlers.stroke));

  const locate = (event: MouseEvent) => {
    const { left, top } = element.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    const scale = magnification(element);
    return new DOMPoint(x / scale, y / scale);
  };
  const zoomAround = (factor: number, x: number, y: number) =>
    viewport.zoomBy(factor, x / element.clientWidth, y / element.clientHeight);
  const pan = (dx: number, dy: number) =>
    viewport.panBy(dx / element.clientWidth, dy / element.clientHeight);

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const point = locate(event);
    isPinch = pointers.size > 0;
    travelled = 0;
    pointers.set(event.pointerId, point);
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = locate(event);
    const [dx, dy] = [now.x - before.x, now.y - before.y];
    const other = [...pointers.values()].find((point) => point !== before);
    const wasTap = travelled <= TAP_SLOP;
    travelled += Math.hypot(dx, dy);
    pointers.set(event.pointerId, now);
    if (other) {
      const gap = (to: DOMPoint) => Math.hypot(to.x - other.x, to.y - other.y);
      const factor = gap(now) / (gap(before) || 1);
      zoomAround(factor, (now.x + other.x) / 2, (now.y + other.y) / 2);
      pan(dx / 2, dy / 2);
    } else if (!handlers.stroke || isPinch) {
      pan(dx, dy);
    } else if (travelled > TAP_SLOP) {
      if (wasTap) handlers.stroke(before.x, before.y);
      handlers.stroke(now.x, now.y);
    }
  });

  element.addEventListener("pointerup", (event) => {
    const point = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (point && !isPinch && travelled <= TAP_SLOP) {
      handlers.tap?.(point.x, point.y);
    }
  });
  element.addEventListener("pointercancel", (event) =>
    pointers.delete(event.pointerId),
  );

  element.addEventListener(
    "wheel",
    (event) => {
      // A bare wheel scrolls the article. Trackpads pinch with ctrlKey.
      if (!event.ctrlKey) return;
      event.preventDefault();
      const { x, y } = locate(event);
      zoomAround(Math.exp(-event.deltaY / 200), x, y);
    },
    { passive: false },
  );

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [factor, arrow] = [ZOOM_KEYS[event.key], ARROWS[event.key]];
    if (factor !== undefined) {
      viewport.zoomBy(factor);
    } else if (!arrow) {
      return;
    } else if (!handlers.arrow?.(...arrow)) {
      if (viewport.zoom === 1) return;
      viewport.panBy(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    }
    event.preventDefault();
  });
}
