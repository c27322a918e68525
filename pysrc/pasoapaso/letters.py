"""De los puntos al dibujo, y del dibujo a las letras."""

from collections.abc import Set

Picture = list[str]  # Sus filas, hechas de «#» y «.».

PITCH = 5  # Cuatro columnas de letra y una de hueco, que solo pisa la Y.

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
    columns = range(min(xs), max(xs) + 1)
    return [
        "".join("#" if (x, y) in dots else "." for x in columns)
        for y in range(min(ys), max(ys) + 1)
    ]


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
