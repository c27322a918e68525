import { clamp } from "../dom";

const MOST_ZOOM = 40;

/** Zoom and pan, in fractions of a panel's box so that resizing keeps them. */
export class Viewport {
  zoom = 1;
  private left = 0;
  private top = 0;

  constructor(private readonly onChange: () => void = () => {}) {}

  /** Where a position of the unzoomed panel now is. */
  x(position: number, width: number): number {
    return position * this.zoom + this.left * width;
  }

  y(position: number, height: number): number {
    return position * this.zoom + this.top * height;
  }

  zoomBy(factor: number, aroundX = 0.5, aroundY = 0.5): void {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.panBy((this.left - aroundX) * growth, (this.top - aroundY) * growth);
  }

  panBy(dx: number, dy: number): void {
    this.left = clamp(this.left + dx, 1 - this.zoom, 0);
    this.top = clamp(this.top + dy, 1 - this.zoom, 0);
    this.onChange();
  }
}
