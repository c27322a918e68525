"""Cruzar los cables no cambia cuántos tiene un patrón, ni cuántos comparte.

El 1 y el 4 se reconocen por su tamaño, y lo que un patrón tiene en común con
ellos basta para saber qué cifra es.
"""

from pasoapaso.y2021.day08.model import Display, read_displays
from pasoapaso.y2021.day08.wiring import SHAPES, Pattern


def parse(text: str) -> list[Display]:
    """Los visores, si cada uno trae de verdad las diez cifras."""
    return read_displays(text)


# Los tamaños que solo tiene una cifra, y cuál es.
OBVIOUS = {2: 1, 3: 7, 4: 4, 7: 8}


def part1(displays: list[Display]) -> int:
    """Cuántas de las cifras que se muestran son un 1, un 4, un 7 o un 8."""
    return sum(
        len(pattern) in OBVIOUS
        for display in displays
        for pattern in display.shown
    )


Signature = tuple[int, int, int]


def signature(pattern: Pattern, one: Pattern, four: Pattern) -> Signature:
    """Cuántos cables tiene, y cuántos comparte con el 1 y con el 4."""
    return len(pattern), len(pattern & one), len(pattern & four)


# Las huellas son las mismas en todos los visores: las tomamos en uno sano.
DIGITS = {
    signature(shape, SHAPES[1], SHAPES[4]): digit
    for digit, shape in enumerate(SHAPES)
}


def landmarks(display: Display) -> tuple[Pattern, Pattern]:
    """El 1 y el 4 de este visor: los patrones de dos y de cuatro cables."""
    by_size = {len(pattern): pattern for pattern in display.patterns}
    return by_size[2], by_size[4]


def reading(display: Display) -> int:
    """El número que el visor intenta mostrar."""
    one, four = landmarks(display)
    value = 0
    for pattern in display.shown:
        value = 10 * value + DIGITS[signature(pattern, one, four)]
    return value


def part2(displays: list[Display]) -> int:
    """La suma de los números de todos los visores."""
    return sum(map(reading, displays))
