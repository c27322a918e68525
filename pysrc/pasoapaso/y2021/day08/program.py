"""Cables cruzados: lo que un patrón comparte con el 1 y el 4 lo delata."""

import sys
from pathlib import Path
from typing import NamedTuple

Pattern = frozenset[str]  # Los cables que se encienden a la vez.


class Display(NamedTuple):
    """Un visor: sus diez cifras, sin orden, y las cuatro que hay que leer."""

    patterns: list[Pattern]
    shown: list[Pattern]


def parse_patterns(text: str) -> list[Pattern]:
    """Un patrón por palabra."""
    return [frozenset(word) for word in text.split()]


def parse(text: str) -> list[Display]:
    """Un visor por línea, aunque venga partida tras la barra."""
    lines = text.replace("|\n", "|").splitlines()
    return [Display(*map(parse_patterns, line.split("|"))) for line in lines]


def part1(displays: list[Display]) -> int:
    """Cuántas de las cifras que se muestran son un 1, un 7, un 4 o un 8."""
    sizes = [len(pattern) for display in displays for pattern in display.shown]
    return sum(size in (2, 3, 4, 7) for size in sizes)


Signature = tuple[int, int, int]


def signature(pattern: Pattern, one: Pattern, four: Pattern) -> Signature:
    """Cuántos cables tiene, y cuántos comparte con el 1 y con el 4."""
    return len(pattern), len(pattern & one), len(pattern & four)


# Las cifras de un visor sano, del 0 al 9.
SHAPES = parse_patterns(
    "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg"
)
DIGITS = {signature(SHAPES[n], SHAPES[1], SHAPES[4]): n for n in range(10)}


def reading(display: Display) -> int:
    """El número que el visor intenta mostrar."""
    by_size = {len(pattern): pattern for pattern in display.patterns}
    one, four = by_size[2], by_size[4]
    digits = [DIGITS[signature(each, one, four)] for each in display.shown]
    return int("".join(map(str, digits)))


def part2(displays: list[Display]) -> int:
    return sum(map(reading, displays))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    displays = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(displays))
    print("Parte 2:", part2(displays))
