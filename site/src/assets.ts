/** This script is ROOT/assets/main-HASH.js, wherever the site is hosted. */
export const ROOT = new URL("../", import.meta.url);

export async function fetchAsset(address: string): Promise<Response> {
  const response = await fetch(new URL(address, ROOT));
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

/** Reads what the builder packs: JSON, a zero byte and cells, deflated. */
export async function fetchPacked<T>(
  address: string,
): Promise<[T, Uint8Array]> {
  const { body } = await fetchAsset(address);
  const inflated = body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  const end = bytes.indexOf(0);
  const json = new TextDecoder().decode(bytes.subarray(0, end));
  return [JSON.parse(json), bytes.subarray(end + 1)];
}
