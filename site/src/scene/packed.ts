/** What the builder packs, once inflated: JSON, a zero byte and cells. */
export function unpack<T>(bytes: Uint8Array): [T, Uint8Array] {
  const end = bytes.indexOf(0);
  const json = new TextDecoder().decode(bytes.subarray(0, end));
  return [JSON.parse(json), bytes.subarray(end + 1)];
}
