"""Sin pensar: probamos los 5040 cableados hasta que uno dibuja las cifras."""

from itertools import permutations

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day08.model import Display

# Escritas aparte, para que una errata en la solución no pase inadvertida.
DRAWINGS = "abcefg,cf,acdeg,acdfg,bcdf,abdfg,abdefg,acf,abcdefg,abcdfg"
DIGIT_OF = {frozenset(lit): str(n) for n, lit in enumerate(DRAWINGS.split(","))}


def rewire(pattern: frozenset[str], wiring: dict[str, str]) -> frozenset[str]:
    """Los segmentos que encenderían esos cables, con ese cableado."""
    return frozenset([wiring[wire] for wire in pattern])


def decode(display: Display) -> str:
    """Las cuatro cifras, según el primer cableado que lo explica todo."""
    for segments in permutations("abcdefg"):
        wiring = dict(zip("abcdefg", segments, strict=True))
        if all(rewire(p, wiring) in DIGIT_OF for p in display.patterns):
            return "".join(DIGIT_OF[rewire(p, wiring)] for p in display.shown)
    raise AssertionError("`parse` solo admite visores que tienen arreglo")


def readings(displays: list[Display]) -> list[str]:
    """Lo que pone en cada visor."""
    afford("Probar cada cableado", operations=30 * 5040 * len(displays))
    return [decode(display) for display in progress.track(displays)]


def part1(displays: list[Display]) -> int:
    """Cuántas cifras, ya descifradas, son un 1, un 4, un 7 o un 8."""
    return sum(digit in "1478" for digit in "".join(readings(displays)))


def part2(displays: list[Display]) -> int:
    """La suma de los números de todos los visores."""
    return sum(map(int, readings(displays)))
