"""Rutas cortas sobre un mapa entero y casi vacío.

El mapa no puede encoger: casi todos los programas llevan escritos el lado y
las catorce costuras de las entradas de verdad.
"""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2022.day22.generate import NET, SIDE, board, route
from pasoapaso.y2022.day22.model import Notes

SHORTEST = 23_000
SQUARES = {(1, 0), (2, 0), (1, 1), (0, 2), (1, 2), (0, 3)}
DISTANCE = r"(?:[1-4]?[1-9]|[1-5]0)"
LAYOUT = re.compile(
    rf" +\.[.#]+\n(?: *[.#]+\n)+\n(?:{DISTANCE}[LR])+{DISTANCE}"
)
MOST_TRIES = 12


def fair(notes: Notes, text: str) -> bool:
    """El lado y el desarrollo de siempre, algún muro y al menos un giro."""
    return bool(
        notes.cube
        and notes.cube.side == SIDE
        and set(notes.cube.faces) == SQUARES
        and "#" in text
        and LAYOUT.fullmatch(text)
    )


def invent(rng: Random, level: int) -> str:
    """Tramos largos, que llegan a los bordes. A veces hay muros justo ahí."""
    rows = board(rng, NET, SIDE, walls=0.002).split("\n")
    if rng.random() < 0.5:
        for y in range(1, len(rows)):
            edges = r"(?<![.#])\.|\.$" if 0 < y % SIDE < SIDE - 1 else r"\."
            rows[y] = re.sub(edges, lambda _: rng.choice("..#"), rows[y])
    distances = range(rng.choice([1, 25, 40]), SIDE + 1)
    return "\n".join([*rows, "", route(rng, level + 1, distances)])


def smaller(text: str) -> Iterator[str]:
    """El mismo mapa, con el principio de la ruta."""
    turns = [turn.start() for turn in re.finditer("[LR]", text)][1:]
    for cut in turns[:MOST_TRIES] + turns[MOST_TRIES :: len(turns) // 8 + 1]:
        yield text[:cut]
