import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import { Download } from "./download";

const PACKAGE = "/lib/pasoapaso.zip";

/** Pyodide with our package on its path. Unlike loadPyodide, it can reject. */
export function bootPyodide(
  bypassCache: boolean,
  onProgress: (fraction: number) => void,
): Promise<PyodideAPI> {
  return new Promise((resolve, reject) => {
    // The loader only warns when the WebAssembly is unusable, and then hangs.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiate(source, imports);
      result.catch(reject);
      return result;
    };
    load(new Download(bypassCache, onProgress, reject)).then(resolve, reject);
  });
}

async function load(download: Download): Promise<PyodideAPI> {
  const [wasm, glue, stdlib, ours] = await Promise.all([
    download.get("wasm"),
    download.get("glue"),
    download.get("stdlib"),
    download.get("package"),
  ]);
  // The loader takes no streams, only fixed names: answer its two requests.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? wasm : stdlib;
  const archive = ours.arrayBuffer();
  const module = await import(URL.createObjectURL(await glue.blob()));
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: module.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  pyodide.FS.writeFile(PACKAGE, new Uint8Array(await archive));
  pyodide.runPython(`import sys; sys.path.append("${PACKAGE}")`);
  return pyodide;
}
