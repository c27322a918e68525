import { expose, transfer } from "comlink";
import type { PyCallable } from "pyodide/ffi";
import { bootPyodide } from "./boot";
import type { Crash, Notice, WorkerApi } from "./protocol";

let handle: PyCallable;

function notify(notice: Notice): void {
  postMessage({ notice });
}

function classify(error: unknown): Crash {
  const { type, pyodide_fatal_error } = Object(error);
  if (type === "MemoryError") return "memory";
  return type && !pyodide_fatal_error ? "bug" : "fatal";
}

const api: WorkerApi = {
  async boot(runtime, bypassCache) {
    const pyodide = await bootPyodide(runtime, bypassCache, (loaded) =>
      notify({ loaded }),
    );
    handle = pyodide.pyimport("pasoapaso.web").handle;
  },

  handle(request) {
    try {
      const result = handle(request, (json: string) =>
        notify(JSON.parse(json)),
      );
      const [reply, cells]: [string, Uint8Array] = result.toJs();
      result.destroy();
      return transfer({ reply, cells }, [cells.buffer]);
    } catch (error) {
      return { crash: classify(error), detail: String(error) };
    }
  },
};

expose(api);
