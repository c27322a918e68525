"""De los puntos al dibujo, y del dibujo a las letras."""

from collections.abc import Set

from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number

Picture = list[str]  # Sus filas, hechas de «#» y «.».

PITCH = 5  # Cuatro columnas de letra y una de hueco, que solo pisa la Y.
LARGEST = 200  # Un dibujo con más filas o columnas ya no se puede leer.

# Las dieciocho letras que se han visto en estos puzles.
SPECIMENS = {
    "ABCEFGHIJ": [
        ".##..###...##..####.####..##..#..#..###...##.",
        "#..#.#..#.#..#.#....#....#..#.#..#...#.....#.",
        "#..#.###..#....###..###..#....####...#.....#.",
        "####.#..#.#....#....#....#.##.#..#...#.....#.",
        "#..#.#..#.#..#.#....#....#..#.#..#...#..#..#.",
        "#..#.###...##..####.#.....###.#..#..###..##..",
    ],
    "KLOPRSUYZ": [
        "#..#.#.....##..###..###...###.#..#.#...#####.",
        "#.#..#....#..#.#..#.#..#.#....#..#.#...#...#.",
        "##...#....#..#.#..#.#..#.#....#..#..#.#...#..",
        "#.#..#....#..#.###..###...##..#..#...#...#...",
        "#.#..#....#..#.#....#.#.....#.#..#...#..#....",
        "#..#.####..##..#....#..#.###...##....#..####.",
    ],
}


def draw(dots: Set[tuple[int, int]]) -> Picture:
    """El menor rectángulo que contiene todos los puntos."""
    xs, ys = zip(*dots, strict=True)
    check_size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    columns = range(min(xs), max(xs) + 1)
    return [
        "".join("#" if (x, y) in dots else "." for x in columns)
        for y in range(min(ys), max(ys) + 1)
    ]


def check_size(width: int, height: int) -> None:
    """Rechaza el dibujo que nadie podría leer."""
    if max(width, height) > LARGEST:
        raise NoSolution(
            f"Tras el último pliegue, los puntos aún ocupan {number(width)} × "
            f"{number(height)} casillas: demasiadas para leer nada. ¿Faltan "
            "pliegues al final de la entrada?"
        )


def glyphs(picture: Picture) -> list[tuple[str, ...]]:
    """El dibujo, cortado en tiras del ancho de una letra."""
    return [
        tuple(row[left : left + PITCH].ljust(PITCH, ".") for row in picture)
        for left in range(0, len(picture[0]), PITCH)
    ]


ALPHABET = {
    glyph: letter
    for letters, picture in SPECIMENS.items()
    for letter, glyph in zip(letters, glyphs(picture), strict=True)
}


def read(picture: Picture) -> str | None:
    """Las letras del dibujo, si las reconocemos todas."""
    # La I empieza por una columna vacía, que se pierde al recortar el dibujo.
    for margin in "", ".":
        strips = glyphs([margin + row for row in picture])
        if all(glyph in ALPHABET for glyph in strips):
            return "".join(ALPHABET[glyph] for glyph in strips)
    return None


def message(dots: Set[tuple[int, int]]) -> str:
    """Las letras que forman los puntos o, si no son letras, su dibujo."""
    picture = draw(dots)
    return read(picture) or "\n".join(picture)
