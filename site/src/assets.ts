import { unpack } from "./scene/packed";

/** This script is ROOT/assets/main-HASH.js, wherever the site is hosted. */
export const ROOT = new URL("../", import.meta.url);

export async function fetchAsset(address: string): Promise<Response> {
  const response = await fetch(new URL(address, ROOT));
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

export async function fetchPacked<T>(
  address: string,
): Promise<[T, Uint8Array]> {
  const { body } = await fetchAsset(address);
  const inflated = body?.pipeThrough(new DecompressionStream("deflate"));
  return unpack(new Uint8Array(await new Response(inflated).arrayBuffer()));
}
