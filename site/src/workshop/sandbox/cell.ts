import { find, h } from "../../dom";
import { keep } from "../../offline/errands";
import { Download } from "../../python/download";
import { fault } from "../../python/failure";
import type { Asset, Runtime } from "../../python/protocol";

// Defined by the builder: the worker script's hashed name.
declare const SANDBOXED: string;

// A worker made from a blob inherits the policy of the document that made it.
// This one allows no address, not even ours, and no code made from strings.
const POLICY = "default-src blob: 'wasm-unsafe-eval'";
const STALLED_MS = 15_000;
const SCRIPT = "text/javascript";

/** Starts a worker that has all it needs in blobs, and no way out. */
export type Cell = () => Worker;

export async function buildCell(
  bypassCache: boolean,
  onProgress: (fraction: number) => void,
): Promise<Cell> {
  const { URL, Worker } = await emptyFrame();
  const wanted: Runtime = JSON.parse(
    find(document, "#python-taller").innerHTML,
  );
  let timer = 0;
  return new Promise<Cell>((resolve, reject) => {
    const fail = (error: unknown) => reject(fault("download", String(error)));
    const advance = (fraction: number) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => reject(fault("stalled")), STALLED_MS);
      onProgress(fraction);
    };
    const download = new Download(bypassCache, advance, fail);
    const local = async (asset: Asset) => {
      const blob = await download.get(asset, SCRIPT).blob();
      return { ...asset, file: URL.createObjectURL(blob) };
    };
    const script = async () => {
      const response = await fetch(new URL(SANDBOXED, import.meta.url), {
        cache: bypassCache ? "reload" : "default",
      });
      const blob = new Blob([await response.blob()], { type: SCRIPT });
      return URL.createObjectURL(blob);
    };
    advance(0);
    Promise.all([
      script(),
      local(wanted.glue),
      local(wanted.wasm),
      local(wanted.stdlib),
      ...wanted.archives.map(local),
    ]).then(([address, glue, wasm, stdlib, ...archives]) => {
      keep("solver", "workshop");
      resolve(() => {
        const worker = new Worker(address, { type: "module" });
        worker.postMessage({ glue, wasm, stdlib, archives } satisfies Runtime);
        return worker;
      });
    }, fail);
  }).finally(() => clearTimeout(timer));
}

function emptyFrame(): Promise<typeof globalThis> {
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const frame = h("iframe", { srcdoc, hidden: true });
  return new Promise((resolve) => {
    frame.onload = () =>
      resolve(frame.contentWindow as Window & typeof globalThis);
    document.body.append(frame);
  });
}
