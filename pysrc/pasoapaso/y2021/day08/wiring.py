"""Las diez cifras de un visor sano, y cómo se le han cruzado los cables."""

Pattern = frozenset[str]  # Los cables que se encienden a la vez.
Wiring = dict[str, str]  # A qué segmento debería ir cada cable.

WIRES = "abcdefg"
# Los segmentos de cada cifra, del 0 al 9.
SHAPES = [
    frozenset(lit)
    for lit in (
        *("abcefg", "cf", "acdeg", "acdfg", "bcdf"),
        *("abdfg", "abdefg", "acf", "abcdefg", "abcdfg"),
    )
]


def ranking(patterns: list[Pattern]) -> list[str]:
    """Los cables, del menos usado al más; si empatan, el del 4 va después."""
    uses = "".join(map("".join, patterns))
    four = sorted(patterns, key=len)[2]  # Tras el 1 y el 7.
    four_last = sorted(WIRES, key=lambda wire: wire in four)
    return sorted(four_last, key=uses.count)


SEGMENTS = ranking(SHAPES)


def untangle(patterns: list[Pattern]) -> Wiring | None:
    """El cableado que convierte los patrones en las diez cifras, si lo hay."""
    wiring = dict(zip(ranking(patterns), SEGMENTS, strict=True))
    mended = {frozenset(map(wiring.get, pattern)) for pattern in patterns}
    return wiring if mended == set(SHAPES) else None
