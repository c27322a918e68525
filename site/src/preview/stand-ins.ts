// The little of a browser that the painters use, for Node.
import { createCanvas, ImageData, Path2D } from "@napi-rs/canvas";

Object.assign(globalThis, {
  ImageData,
  Path2D,
  HTMLElement: class {},
  devicePixelRatio: 2,
  document: { createElement: () => createCanvas(1, 1) },
});
