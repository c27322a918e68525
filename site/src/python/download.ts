// Defined by the builder: each runtime file's hashed name and length.
declare const RUNTIME: Record<Name, { file: string; bytes: number }>;
type Name = "wasm" | "glue" | "stdlib" | "package";

const TYPES: Record<Name, string> = {
  wasm: "application/wasm",
  glue: "text/javascript",
  stdlib: "application/zip",
  package: "application/zip",
};

/** Fetches the runtime's files, checking each one's length as it streams. */
export class Download {
  private readonly total = Object.values(RUNTIME).reduce(
    (sum, { bytes }) => sum + bytes,
    0,
  );
  private received = 0;

  constructor(
    private readonly bypassCache: boolean,
    private readonly onProgress: (fraction: number) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  async get(name: Name): Promise<Response> {
    const { file, bytes } = RUNTIME[name];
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
    const headers = { "Content-Type": TYPES[name] };
    return new Response(meter.readable, { headers });
  }
}
