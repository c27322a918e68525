// It never skips waiting: a tab of the old release keeps the old files.
import { clientsClaim } from "workbox-core";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { type Errand, pageKey } from "../protocol";
import * as shelf from "./shelf";

declare const self: ServiceWorkerGlobalScope;

const { ROOT, PAGES, ASSETS } = shelf;
const UNSAVED = `${ROOT}sin-conexion.html`;
// A train's connection is more often silent than off.
const PATIENCE_SECONDS = 4;
const matchOptions = { ignoreVary: true };

clientsClaim();

registerRoute(
  ({ url }) => url.href.startsWith(`${ROOT}assets/`),
  new CacheFirst({
    cacheName: ASSETS,
    matchOptions,
    plugins: [
      {
        // The page asks for a reload when it has found a file damaged.
        cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
          request.cache === "reload" ? null : cachedResponse,
        cacheWillUpdate: async ({ response }) =>
          shelf.isAsset(response) ? response : null,
      },
    ],
  }),
);

registerRoute(
  ({ request }) => request.mode === "navigate",
  new NetworkFirst({
    cacheName: PAGES,
    matchOptions,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => pageKey(request.url),
        // Only the shelf saves pages.
        cacheWillUpdate: async () => null,
      },
    ],
  }),
);

setCatchHandler(async ({ request }) => {
  const isPage = request.mode === "navigate";
  const notice = isPage && (await caches.match(UNSAVED, matchOptions));
  if (!notice) return Response.error();
  // It shows at the address that was asked for, so that a reload tries again.
  const base = `<head><base href="${UNSAVED}">`;
  const html = (await notice.text()).replace("<head>", base);
  return new Response(html, { headers: { "Content-Type": "text/html" } });
});

/** If this fails, the browser keeps the old worker and tries another day. */
async function saveThisRelease(): Promise<void> {
  const saved = await shelf.addresses(PAGES);
  for (const address of new Set([UNSAVED, ROOT.href, ...saved])) {
    await shelf.save(address);
  }
}

async function run({ use, save, forget }: Errand): Promise<boolean> {
  if (use) await shelf.use(use);
  if (save) await shelf.save(pageKey(save));
  if (forget) await shelf.forget(forget);
  return true;
}

// One at a time, or a sweep could take the files of a page being saved.
let errands = Promise.resolve();

self.addEventListener("install", (event) => event.waitUntil(saveThisRelease()));
self.addEventListener("activate", (event) => event.waitUntil(shelf.sweep()));
self.addEventListener("message", (event) => {
  errands = errands.then(async () =>
    event.ports[0]?.postMessage(await run(event.data).catch(() => false)),
  );
  event.waitUntil(errands);
});
