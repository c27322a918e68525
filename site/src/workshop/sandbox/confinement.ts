const MOST_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

// The language, and the little else that Pyodide uses once it has booted.
const KEPT = new Set(
  `globalThis self undefined NaN Infinity isFinite isNaN parseInt parseFloat
  Object Function Array Number Boolean String Symbol BigInt Date RegExp Math
  JSON Promise Proxy Reflect Intl Map Set WeakMap WeakSet WeakRef Iterator
  FinalizationRegistry Atomics DataView ArrayBuffer WebAssembly TextDecoder
  TextEncoder console crypto performance setTimeout clearTimeout
  queueMicrotask constructor eval`.split(/\s+/),
);

/** Past this, Python raises MemoryError, before a phone closes the tab. */
export function capMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages: number) {
    const bytes = this.buffer.byteLength + pages * PAGE_BYTES;
    if (bytes > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Removes fetch, storage, workers, channels and whatever browsers add next:
 * Python can climb from any JavaScript object towards this scope.
 */
export function stripScope(): void {
  let holder = globalThis;
  while (holder !== Object.prototype) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      const isKept = KEPT.has(name) || /(Array|Error)$/.test(name);
      if (!isKept) Reflect.deleteProperty(holder, name);
    }
    holder = Object.getPrototypeOf(holder);
  }
}
