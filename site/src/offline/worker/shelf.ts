// A page is saved only after its files, whose names hash their content. So a
// saved page is always whole, and all of one release.
import { cacheName, type Needs, type Use } from "../protocol";

export const ROOT = new URL("./", location.href);
export const PAGES = cacheName(ROOT, "pages");
export const ASSETS = cacheName(ROOT, "assets");
const USES = cacheName(ROOT, "uses");
const NEEDS = /<script type="application\/json" id="offline">(.+?)<\/script>/;

/** Not an error, nor a Wi-Fi network's page in the file's place. */
export function isAsset({ status, headers }: Response): boolean {
  return status === 200 && !headers.get("Content-Type")?.includes("html");
}

export async function save(address: string): Promise<void> {
  const response = await fetch(address, { cache: "no-cache" });
  const pages = await caches.open(PAGES);
  if (response.status === 404) return void (await pages.delete(address));
  await stock(await needsOf(response.clone()));
  await pages.put(address, response);
}

/** Notes what the reader has used, so that it works on every saved page. */
export async function use(uses: Use[]): Promise<void> {
  const known = await used();
  if (uses.every((each) => known.includes(each))) return;
  for (const needs of await everyPagesNeeds()) await stock(needs, uses);
  const cache = await caches.open(USES);
  for (const each of uses) await cache.put(new URL(each, ROOT), new Response());
}

export async function forget(addresses: string[]): Promise<void> {
  const pages = await caches.open(PAGES);
  for (const address of addresses) await pages.delete(address);
  await sweep();
}

/** Deletes the files that no saved page names. */
export async function sweep(): Promise<void> {
  const files = (await everyPagesNeeds()).flatMap(Object.values).flat();
  const named = new Set(files.map((file) => new URL(file, ROOT).href));
  const assets = await caches.open(ASSETS);
  for (const address of await addresses(ASSETS)) {
    if (!named.has(address)) await assets.delete(address);
  }
}

export async function addresses(cache: string): Promise<string[]> {
  const keys = await (await caches.open(cache)).keys();
  // Pyodide asks for its script with a fragment.
  return keys.map(({ url }) => url.replace(/#.*/, ""));
}

async function used(): Promise<Use[]> {
  const names = (await addresses(USES)).map((url) => url.split("/").at(-1));
  return names as Use[];
}

async function needsOf(page: Response): Promise<Needs> {
  // It throws on a page that is not ours.
  return JSON.parse(NEEDS.exec(await page.text())?.[1] ?? "");
}

async function everyPagesNeeds(): Promise<Needs[]> {
  const pages = await (await caches.open(PAGES)).matchAll();
  return Promise.all(pages.map(needsOf));
}

async function stock(needs: Needs, uses?: Use[]): Promise<void> {
  const assets = await caches.open(ASSETS);
  const download = async (file: string) => {
    const address = new URL(file, ROOT);
    if (await assets.match(address, { ignoreVary: true })) return;
    let response = await fetch(address, { cache: "force-cache" });
    if (!isAsset(response))
      response = await fetch(address, { cache: "reload" });
    if (!isAsset(response)) throw new Error(`${file}: HTTP ${response.status}`);
    await assets.put(address, response);
  };
  const groups = ["page" as const, ...(uses ?? (await used()))];
  const files = new Set(groups.flatMap((group) => needs[group]));
  await Promise.all([...files].map(download));
}
