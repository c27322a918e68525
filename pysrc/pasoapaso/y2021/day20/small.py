"""Imágenes pequeñas, con una tabla entera que hace parpadear el fondo."""

from random import Random

from pasoapaso.y2021.day20 import program
from pasoapaso.y2021.day20.generate import generate
from pasoapaso.y2021.day20.solution import WINDOWS, Photo, parse

SHORTEST_SIDE, REAL_SIDE = 5, 100


def fair(photo: Photo, text: str) -> bool:
    """La tabla, en una línea, va de «#» a «.», y la imagen es cuadrada."""
    table, *rest = text.split("\n")
    side = len(photo.rows)
    return (
        len(table) == WINDOWS
        and table[0] + table[-1] == "#."
        and side >= SHORTEST_SIDE
        and [len(line) for line in rest] == [0] + [side] * side
        and (side >= REAL_SIDE or has_mixed_edges(text))
    )


def has_mixed_edges(text: str) -> bool:
    """Si al principio ningún borde es liso, como pasa en una imagen grande.

    Hay quien mide la imagen por sus píxeles encendidos, o por los apagados.
    """
    table, image = program.parse(text)
    for background in "0101":
        left, *_, right = zip(*image, strict=True)
        if any(len(set(e)) == 1 for e in (image[0], image[-1], left, right)):
            return False
        image = program.step(image, background, table)
    return True


def invent(rng: Random, level: int) -> str:
    """Ruido: en cincuenta pasos se consulta la tabla entera."""
    while True:
        text = generate(rng, SHORTEST_SIDE + 2 * level // 3)
        if fair(parse(text), text):
            return text
