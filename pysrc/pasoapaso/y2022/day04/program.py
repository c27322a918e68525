"""Los turnos de limpieza: dos tramos se comparan por sus extremos."""

import re
import sys
from pathlib import Path

Span = tuple[int, int]  # La primera sección y la última, incluidas.
Pair = tuple[Span, Span]


def parse(text: str) -> list[Pair]:
    rows = (map(int, re.findall(r"\d+", line)) for line in text.splitlines())
    return [((a, b), (c, d)) for a, b, c, d in rows]


def common(pair: Pair) -> Span:
    """Del comienzo más tardío al final más temprano."""
    (a, b), (c, d) = pair
    return max(a, c), min(b, d)


def part1(pairs: list[Pair]) -> int:
    return sum(common(pair) in pair for pair in pairs)


def part2(pairs: list[Pair]) -> int:
    return sum(first <= last for first, last in map(common, pairs))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    pairs = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(pairs))
    print("Parte 2:", part2(pairs))
