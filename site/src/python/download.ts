import type { Asset } from "./protocol";

/** Fetches the runtime's files, checking each one's length as it streams. */
export class Download {
  private total = 0;
  private received = 0;

  constructor(
    private readonly bypassCache: boolean,
    private readonly onProgress: (fraction: number) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** If the download fails, `onError` is told and the body never ends. */
  get(asset: Asset, type: string): Response {
    this.total += asset.bytes;
    let missing = asset.bytes;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        missing -= chunk.length;
        this.received += chunk.length;
        this.onProgress(this.received / this.total);
        stream.enqueue(chunk);
      },
    });
    const pump = async () => {
      const { ok, body } = await fetch(new URL(asset.file, import.meta.url), {
        cache: this.bypassCache ? "reload" : "default",
      });
      const staysOpen = { preventAbort: true, preventClose: true };
      if (ok) await body?.pipeTo(meter.writable, staysOpen);
      if (missing) throw new Error(`${asset.file}: ${missing} bytes missing`);
      await meter.writable.close();
    };
    pump().catch(this.onError);
    // Our own header, since a plain host may not know these types.
    return new Response(meter.readable, { headers: { "Content-Type": type } });
  }
}
