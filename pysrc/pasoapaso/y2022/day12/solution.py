"""Una búsqueda en anchura que va borrando el mapa por donde pasa.

Los bordes y lo ya visitado son paredes demasiado altas: una sola comparación
decide cada paso. Para buscar desde la cima, se pone el relieve boca abajo.
"""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution


class Hill(NamedTuple):
    """Las filas en una tira, con un salto de línea tras cada una."""

    cells: str
    stride: int

    def xy(self, cell: int) -> tuple[int, int]:
        """La columna y la fila de una casilla."""
        return cell % self.stride, cell // self.stride


def parse(text: str) -> Hill:
    """El mapa, si tiene una sola «S» y una sola «E»."""
    block = parsing.lines(text)
    if capital := re.search("[A-DF-RT-Z]", text):
        at = capital.start()
        raise block[text.count("\n", 0, at)].error(
            f"no esperaba «{capital[0]}»: las alturas van en minúsculas, y "
            "solo «S» y «E» son mayúsculas.",
            column=at - text.rfind("\n", 0, at),
        )
    rows = parsing.grid(block, ascii_lowercase + "SE")
    parsing.locate(block, "S", "el punto de partida")
    parsing.locate(block, "E", "la cima")
    return Hill("\n".join(rows) + "\n", len(rows[0]) + 1)


WALL = 99
LETTERS = f"{ascii_lowercase}SE\n".encode()
UPRIGHT = bytes.maketrans(LETTERS, bytes([*range(26), 0, 25, WALL]))
INVERTED = bytes.maketrans(LETTERS, bytes([*range(25, -1, -1), 25, 0, WALL]))


def waves(hill: Hill, origin: str, relief: bytes) -> Iterator[list[int]]:
    """Las casillas que están a 0 pasos de esa letra, a 1, a 2…"""
    stride = hill.stride
    heights = hill.cells.encode().translate(relief)
    pending = [*heights, *[WALL] * stride]
    wave = [hill.cells.index(origin)]
    pending[wave[0]] = WALL
    while wave:
        yield wave
        following = []
        for cell in wave:
            reach = heights[cell] + 1
            for near in cell + 1, cell + stride, cell - 1, cell - stride:
                if pending[near] <= reach:
                    pending[near] = WALL
                    following.append(near)
        wave = following


def arrival(hill: Hill, found: Iterator[list[int]], goals: str) -> int | None:
    """El número de la primera oleada que pisa una de esas letras."""
    cells = hill.cells
    for steps, wave in enumerate(found):
        for cell in wave:
            if cells[cell] in goals:
                return steps
    return None


def part1(hill: Hill) -> int:
    """Los pasos de la ruta más corta desde «S»."""
    if steps := arrival(hill, waves(hill, "S", UPRIGHT), "E"):
        return steps
    raise NoSolution("No se llega de «S» a «E» subiendo de letra en letra.")


def part2(hill: Hill) -> int:
    """Los pasos de la ruta más corta desde lo más bajo."""
    if steps := arrival(hill, waves(hill, "E", INVERTED), "Sa"):
        return steps
    raise NoSolution("Desde ninguna «a» se llega a «E» de letra en letra.")
