const FIXED_SPACE = "\u00a0";

export function grouped(digits: string): string {
  if (!/^-?\d{5,}$/.test(digits)) return digits;
  return digits.replace(/\B(?=(\d{3})+$)/g, FIXED_SPACE);
}

export function superscript(value: number): string {
  const raise = (digit: string) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻";
  return [...String(value)].map(raise).join("");
}

/** For an integer too long to take in at a glance, how large it is. */
export function magnitude(digits: string): string | undefined {
  if (!/^\d{22,}$/.test(digits)) return undefined;
  const leading = `${digits[0]},${digits.slice(1, 3)}`;
  const power = `10${superscript(digits.length - 1)}`;
  return `${grouped(String(digits.length))} cifras, ≈ ${leading} × ${power}`;
}

export function duration(seconds: number): string {
  const [value, unit] = seconds < 1 ? [seconds * 1000, "ms"] : [seconds, "s"];
  if (value < 0.1) return "menos de 0,1 ms";
  return `${value.toFixed(value < 10 ? 1 : 0).replace(".", ",")} ${unit}`;
}

export function tickLabel(value: number, size: number): string {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const text =
    value && size >= 1e7
      ? `${Number(Number(mantissa).toPrecision(6))}·10${superscript(Number(exponent))}`
      : grouped(String(Number(value.toPrecision(10))));
  return text.replace(/^1·/, "").replace(".", ",").replace("-", "−");
}
