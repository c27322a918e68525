"""A page where all that can come late does, to expose a missing wait."""

import os

LAG_MS = int(os.environ.get("LAG_MS", 0))
LAGGING = """lag => {
  const late = act => (...args) => setTimeout(() => act(...args), lag);
  const { postMessage } = Worker.prototype;
  const { fetch, addEventListener } = window;
  Worker.prototype.postMessage = function (...args) {
    late(postMessage.bind(this))(...args);
  };
  window.fetch = (...args) =>
    new Promise(done => late(done)()).then(() => fetch(...args));
  for (const name of ["ResizeObserver", "IntersectionObserver"])
    window[name] = class extends window[name] {
      constructor(act, options) { super(late(act), options); }
    };
  window.requestAnimationFrame = act =>
    setTimeout(() => act(performance.now()), lag / 3);
  window.cancelAnimationFrame = id => clearTimeout(id);
  window.addEventListener = (type, act, options) => {
    const isNews = type === "storage" || type === "scroll";
    addEventListener(type, isNews ? late(act) : act, options);
  };
}"""
