/** The text, deflated, in base64url. */
export async function deflate(text: string): Promise<string> {
  const stream = new Blob([text])
    .stream()
    .pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return btoa(binary.join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** The reverse. It gives up, with a RangeError, past `most` characters. */
export async function inflate(encoded: string, most: number): Promise<string> {
  const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  // A chunk inflates whole, up to a thousandfold, so they go in small.
  const chunks = new ReadableStream<BufferSource>({
    start(stream) {
      for (let at = 0; at < bytes.length; at += 1024) {
        stream.enqueue(bytes.slice(at, at + 1024));
      }
      stream.close();
    },
  });
  const reader = chunks
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  let text = "";
  for (let got = await reader.read(); !got.done; got = await reader.read()) {
    text += got.value;
    if (text.length > most) {
      await reader.cancel();
      throw new RangeError("The text is too long");
    }
  }
  return text;
}
