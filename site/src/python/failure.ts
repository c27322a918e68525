import type { Crash } from "./protocol";

type Fault = Crash | "download" | "stalled" | "stopped";

/** Why a job gave no result, in words for the reader. */
export class Failure extends Error {
  constructor(
    readonly kind: "input" | "unsolvable" | Fault,
    message: string,
    readonly line?: number,
    readonly detail?: string,
  ) {
    super(message);
  }

  /** The input is not to blame, so trying again may work. */
  get isOurs(): boolean {
    return this.kind !== "input" && this.kind !== "unsolvable";
  }
}

const MESSAGES: Record<Fault, string> = {
  download:
    "No se ha podido descargar Python. Comprueba tu conexión y vuelve a intentarlo. Si sigue fallando, puede que el sitio se haya actualizado: recarga la página.",
  stalled:
    "La descarga de Python se ha quedado parada. Comprueba tu conexión y vuelve a intentarlo.",
  memory:
    "Python se ha quedado sin memoria. Vuelve a intentarlo, quizá con una entrada o unos parámetros más pequeños.",
  fatal: "Python se ha detenido por un error interno. Vuelve a intentarlo.",
  bug: "Ha fallado nuestro código, no tu entrada. Puedes volver a intentarlo.",
  stopped: "Cancelado.",
};

export function fault(kind: Fault, detail?: string): Failure {
  return new Failure(kind, MESSAGES[kind], undefined, detail);
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : fault("bug", String(error));
}
