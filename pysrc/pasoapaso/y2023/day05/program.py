"""El almanaque: las semillas viajan por tramos, que cada mapa corta y mueve."""

import sys
from collections.abc import Iterator
from functools import reduce
from pathlib import Path

Rule = tuple[int, int, int]  # Dónde empieza, dónde ya no vale y cuánto suma.
Map = list[Rule]
Almanac = tuple[list[int], list[Map]]  # Las semillas y los mapas.


def parse_map(block: str) -> Map:
    """Las reglas que hay bajo un título, de izquierda a derecha."""
    rows = (map(int, line.split()) for line in block.splitlines()[1:])
    return sorted((start, start + size, to - start) for to, start, size in rows)


def parse(text: str) -> Almanac:
    first, *blocks = text.split("\n\n")
    return list(map(int, first.split()[1:])), list(map(parse_map, blocks))


def convert(value: int, rules: Map) -> int:
    """En qué convierte un mapa a un número."""
    for start, stop, shift in rules:
        if start <= value < stop:
            return value + shift
    return value


def part1(almanac: Almanac) -> int:
    seeds, maps = almanac
    return min(reduce(convert, maps, seed) for seed in seeds)


Span = tuple[int, int]  # De `low` a `high`, sin incluir `high`.


def images(span: Span, rules: Map) -> Iterator[Span]:
    """En qué tramos convierte un mapa a un tramo."""
    low, high = span
    for start, stop, shift in rules:
        if start < high and low < stop:
            if low < start:
                yield low, start
            yield max(low, start) + shift, min(high, stop) + shift
            low = stop
    if low < high:
        yield low, high


def part2(almanac: Almanac) -> int:
    seeds, maps = almanac
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    spans = [(start, start + size) for start, size in pairs]
    for rules in maps:
        spans = [image for span in spans for image in images(span, rules)]
    return min(low for low, _ in spans)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    almanac = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(almanac))
    print("Parte 2:", part2(almanac))
