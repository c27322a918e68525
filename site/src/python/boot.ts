import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import { Download } from "./download";
import type { Runtime } from "./protocol";

const OUR_FOLDER = "/lib/ours";

/** Pyodide with our package on its path. Unlike loadPyodide, it can reject. */
export function bootPyodide(
  runtime: Runtime,
  bypassCache: boolean,
  onProgress: (fraction: number) => void,
  jsglobals: object = globalThis,
): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise<PyodideAPI>((resolve, reject) => {
    const download = new Download(bypassCache, onProgress, reject);
    const wasm = download.get(runtime.wasm, "application/wasm");
    const stdlib = download.get(runtime.stdlib, "application/zip");
    const archives = runtime.archives.map((archive) =>
      download.get(archive, "application/zip").arrayBuffer(),
    );
    // The loader takes no streams, and only warns when the WebAssembly is
    // unusable, then hangs. So while it runs, we answer and watch its calls.
    globalThis.fetch = async (url) =>
      String(url).endsWith(".wasm") ? wasm : stdlib;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiateStreaming(source, imports);
      result.catch(reject);
      return result;
    };
    Promise.all([load(runtime, jsglobals), Promise.all(archives)])
      .then(([pyodide, ours]) => install(pyodide, ours))
      .then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

function load({ glue }: Runtime, jsglobals: object): Promise<PyodideAPI> {
  return loadPyodide({
    jsglobals,
    // The loader appends its fixed file names, which end up in the fragment.
    indexURL: `${new URL(glue.file, import.meta.url)}#`,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
}

function install(pyodide: PyodideAPI, archives: ArrayBuffer[]): PyodideAPI {
  for (const archive of archives) {
    pyodide.unpackArchive(archive, "zip", { extractDir: OUR_FOLDER });
  }
  pyodide.runPython(`import sys; sys.path.append("${OUR_FOLDER}")`);
  return pyodide;
}
