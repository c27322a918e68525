import { ROOT } from "../assets";
import type { Errand, Use } from "./protocol";

/** Undefined under `make serve`, in an embed, and where the browser refuses. */
export async function register(): Promise<
  ServiceWorkerRegistration | undefined
> {
  if (!document.getElementById("offline")) return undefined;
  try {
    return await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  } catch {
    return undefined;
  }
}

/** Whether the service worker has done it. */
export async function send(errand: Errand): Promise<boolean> {
  const registration = await register();
  const { active, installing, waiting } = registration ?? {};
  const worker = active ?? installing ?? waiting;
  if (!worker) return false;
  // A first install ends with a sweep, and may fail.
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((changed) =>
      worker.addEventListener("statechange", changed, { once: true }),
    );
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(errand, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Keeps this page, and what the reader has just used, for when offline. */
export function keep(...use: Use[]): void {
  send({ use, save: location.href });
}
