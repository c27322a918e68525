// The format is a promise to readers: see docs/manual/formats.md.
import type { Moment } from "../player/player";
import type { Params } from "../python/protocol";

const VERSION = "1";
const PREFIX = "#enlace";
export const LONGEST_LINK = 200_000;

/** An input that can be named instead of carried. */
export type Source =
  | { kind: "example"; name: string }
  | { kind: "generated"; seed: number; size: number };

export type LinkedInput = Source | { kind: "packed"; deflated: string };

export interface SolverLink extends Moment {
  kind: "solver";
  part: number;
  params: Params;
  input?: LinkedInput;
}

export type Link =
  | SolverLink
  | (Moment & { kind: "figure"; figure: string })
  | { kind: "broken"; reason: string };

export const DAMAGED =
  "Este enlace está dañado o incompleto. Pide que te lo envíen otra vez, entero.";
export const OVERSIZED = "Este enlace lleva una entrada demasiado grande.";
const UNKNOWN_VERSION =
  "Este enlace es de una versión del sitio que no conocemos. Prueba a recargar la página.";

type Fields = Record<string, string | number>;

export function solverLink(link: Omit<SolverLink, "kind">): string {
  const fields: Fields = { parte: link.part, ...momentFields(link) };
  for (const [name, value] of Object.entries(link.params)) {
    fields[`p.${name}`] = value;
  }
  const { input } = link;
  if (input?.kind === "example") fields.ejemplo = input.name;
  if (input?.kind === "generated")
    fields.semilla = `${input.seed}.${input.size}`;
  if (input?.kind === "packed") fields.entrada = input.deflated;
  return address(fields);
}

export function figureLink(figure: string, moment: Moment): string {
  return address({ figura: figure, ...momentFields(moment) });
}

/** Calls back with the link that opened the page, and with any later one. */
export function onLink(alive: AbortSignal, callback: (link: Link) => void) {
  const check = () => {
    if (location.hash.startsWith(PREFIX)) callback(parse(location.hash));
  };
  addEventListener("hashchange", check, { signal: alive });
  queueMicrotask(check);
}

/** Takes the link out of the address, so that a reload does not follow it. */
export function forgetLink(): void {
  if (!location.hash.startsWith(PREFIX)) return;
  history.replaceState(history.state, "", location.pathname);
}

function momentFields({ step, cell }: Moment): Fields {
  if (!cell) return { paso: step };
  return { paso: step, casilla: [cell.panel, cell.x, cell.y].join(".") };
}

function address(fields: Fields): string {
  const query = new URLSearchParams({ enlace: VERSION });
  for (const [name, value] of Object.entries(fields)) {
    query.set(name, String(value));
  }
  query.set("suma", checksum(String(query)));
  // The folder is the page, also for a figure that is embedded from it.
  return new URL(`./#${query}`, location.href).href;
}

/** FNV-1a. It comes last, so that a cut anywhere is noticed. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function parse(fragment: string): Link {
  const broken = (reason: string): Link => ({ kind: "broken", reason });
  if (fragment.length > LONGEST_LINK) return broken(OVERSIZED);
  const query = new URLSearchParams(fragment.slice(1));
  const [version, sum] = [query.get("enlace") ?? "", query.get("suma")];
  query.delete("suma");
  if (/^\d+$/.test(version) && version !== VERSION) {
    return broken(UNKNOWN_VERSION);
  }
  if (sum !== checksum(String(query))) return broken(DAMAGED);
  try {
    return read(query);
  } catch {
    return broken(DAMAGED);
  }
}

function read(query: URLSearchParams): Link {
  const integer = (name: string, index = 0) => {
    const digits = query.get(name)?.split(".")[index] ?? "";
    if (!/^-?\d{1,15}$/.test(digits)) throw new SyntaxError(name);
    return Number(digits);
  };
  const moment: Moment = { step: integer("paso") };
  if (query.has("casilla")) {
    const place = (index: number) => Math.max(integer("casilla", index), 0);
    moment.cell = { panel: place(0), x: place(1), y: place(2) };
  }
  const figure = query.get("figura");
  if (figure) return { kind: "figure", figure, ...moment };

  const params = Object.fromEntries(
    [...query.keys()]
      .filter((key) => key.startsWith("p."))
      .map((key) => [key.slice(2), integer(key)]),
  );
  const [name, deflated] = [query.get("ejemplo"), query.get("entrada")];
  let input: LinkedInput | undefined;
  if (name) input = { kind: "example", name };
  if (deflated) input = { kind: "packed", deflated };
  if (query.has("semilla")) {
    const [seed, size] = [integer("semilla"), integer("semilla", 1)];
    input = { kind: "generated", seed, size };
  }
  return { kind: "solver", part: integer("parte"), params, input, ...moment };
}
