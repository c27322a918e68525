import { scaleLinear } from "d3-scale";
import { h } from "../dom";
import { themeChanges } from "../page/theme";
import type { Ramp, Role } from "./data";

export const RAMP_STOPS = ["ramp-0", "ramp-1", "ramp-2", "ramp-3"];
/** The build, which has no styles to ask, fills it beforehand. */
export const resolved = new Map<string, string>();
themeChanges.addEventListener("change", () => resolved.clear());

/** The theme's `--role-NAME` as "rgb(…)", which a canvas can use. */
export function colour(role: Role): string {
  let value = resolved.get(role);
  if (!value) {
    const probe = h("i", { hidden: true, style: `color:var(--role-${role})` });
    document.body.append(probe);
    value = getComputedStyle(probe).color;
    probe.remove();
    resolved.set(role, value);
  }
  return value;
}

export function channels(rgb: string): [number, number, number] {
  const [red = 0, green = 0, blue = 0] = (rgb.match(/[\d.]+/g) ?? []).map(
    Number,
  );
  return [red, green, blue];
}

export function textOn(rgb: string): string {
  const [red, green, blue] = channels(rgb);
  const isLight = 0.299 * red + 0.587 * green + 0.114 * blue > 135;
  return isLight ? "#14201f" : "#ffffff";
}

/** The colour of each byte: the legend's first, and then the ramp's. */
export function byteColours(roles: Role[], ramp: Ramp | null): string[] {
  const colours = roles.map(colour);
  if (!ramp) return colours;
  const first = colours.length;
  const scale = scaleLinear<string>()
    .domain(RAMP_STOPS.map((_, index) => index / (RAMP_STOPS.length - 1)))
    .range(RAMP_STOPS.map(colour))
    .clamp(true);
  for (let byte = first; byte < 256; byte++) {
    colours.push(scale((byte - first) / Math.max(ramp.top - first, 1)));
  }
  return colours;
}
