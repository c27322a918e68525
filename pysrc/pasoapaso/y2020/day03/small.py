"""Bosques tan anchos como los de verdad, pero con pocas filas."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day03.generate import WIDTH
from pasoapaso.y2020.day03.solution import part2


def fair(forest: list[str], text: str) -> bool:
    """Mide 31 de ancho e impar de alto, y cada pendiente da con algún árbol."""
    return (
        len(forest[0]) == WIDTH
        and len(forest) % 2 == 1
        and text == "\n".join(forest)
        and part2(forest) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Con muchos árboles, para que se note mirar una casilla que no es."""
    while True:
        rows = [rng.choices(".#", k=WIDTH) for _ in range(2 * level + 1)]
        text = "." + "\n".join(map("".join, rows))[1:]
        if fair(text.split("\n"), text):
            return text


def smaller(text: str) -> Iterator[str]:
    """Las primeras filas: quitar otras movería el camino."""
    rows = text.split("\n")
    for height in range(3, min(len(rows), 22), 2):
        yield "\n".join(rows[:height])
