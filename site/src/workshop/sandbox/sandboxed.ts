// The worker in which a reader's program runs. It answers one request.
import { bootPyodide } from "../../python/boot";
import type { Runtime } from "../../python/protocol";
import type { Message } from "../protocol";
import { Alarm } from "./alarm";
import { capMemory, stripScope } from "./confinement";

type Handler = (request: string) => string;

const say: (message: Message) => void = postMessage.bind(globalThis);

async function boot(runtime: Runtime): Promise<Handler> {
  capMemory();
  const pyodide = await bootPyodide(
    runtime,
    false,
    () => {},
    Object.create(null),
  );
  const alarm = new Alarm();
  pyodide.setInterruptBuffer(alarm as unknown as Int32Array);
  const workshop = pyodide.pyimport("pasoapaso.workshop.web").Workshop(
    (seconds: number) => {
      alarm.set(seconds);
      say({ kind: "running", seconds });
    },
    (text: string) => say({ kind: "news", text }),
  );
  pyodide.unregisterJsModule("pyodide_js");
  pyodide.runPython(
    "import sys\nfor name in [*sys.modules]:\n  if name.startswith('pyodide_js'): del sys.modules[name]",
  );
  stripScope();
  return (request) => workshop.handle(request);
}

let ready: Promise<Handler | undefined> | undefined;

// The first message is the runtime, and the second the request.
addEventListener("message", async ({ data }) => {
  if (!ready) {
    ready = boot(data).catch((error) => {
      say({ kind: "unbooted", text: String(error) });
      return undefined;
    });
    return;
  }
  const handle = await ready;
  try {
    if (handle) say({ kind: "reply", text: handle(data) });
  } catch (error) {
    say({ kind: "crash", text: String(error) });
  }
});
