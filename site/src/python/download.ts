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

  async get({ file, bytes }: Asset, type: string): Promise<Response> {
    this.total += bytes;
    const response = await fetch(new URL(file, import.meta.url), {
      cache: this.bypassCache ? "reload" : "default",
    });
    if (!response.ok || !response.body) {
      throw new Error(`${file}: HTTP ${response.status}`);
    }
    let length = 0;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        length += chunk.length;
        this.received += chunk.length;
        this.onProgress(this.received / this.total);
        stream.enqueue(chunk);
      },
      flush: () => {
        if (length !== bytes) throw new Error(`${file}: ${length} bytes`);
      },
    });
    response.body.pipeTo(meter.writable).catch(this.onError);
    // Our own header, since a plain host may not know these types.
    const headers = { "Content-Type": type };
    return new Response(meter.readable, { headers });
  }
}
