"""El bosque, y el grafo que queda al encoger sus pasillos."""

from itertools import pairwise
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError

START, GOAL = 0, 1  # Sus números de cruce. Los demás, según se descubren.


class Forest(NamedTuple):
    """Las filas en una tira, con un «#» tras cada una y otra fila debajo."""

    cells: str
    stride: int
    start: int
    goal: int

    def xy(self, cell: int) -> tuple[int, int]:
        """La columna y la fila de una casilla."""
        return cell % self.stride, cell // self.stride

    def allows(self, trail: list[int]) -> bool:
        """Si por esas casillas se sale de cada pendiente cuesta abajo."""
        cells = self.cells
        downhill = {">": 1, "v": self.stride, "<": -1, "^": -self.stride}
        return all(
            downhill[cells[cell]] == following - cell
            for cell, following in pairwise(trail)
            if cells[cell] != "."
        )


def parse(text: str) -> Forest:
    """El bosque, si tiene un solo claro arriba y otro abajo."""
    block = parsing.lines(text)
    rows = parsing.grid(block, "#.>v<^")
    if len(rows) < 2:
        raise InputError("hacen falta al menos dos filas: hay una sola.")
    for line, name in (block[0], "la salida"), (block[-1], "la meta"):
        if line.text.replace("#", "") != ".":
            raise line.error(
                f"esta fila tiene que ser toda de «#» salvo un «.», que es "
                f"{name}. ¿Se ha cortado el mapa al copiarlo?"
            )
    stride = len(rows[0]) + 1
    cells = "#".join(rows) + "#" * (stride + 1)
    return Forest(cells, stride, cells.index("."), cells.rindex("."))


class Corridor(NamedTuple):
    """Un tramo sin desvíos, del cruce `a` al cruce `b`."""

    a: int
    b: int
    trail: list[int]  # Sus casillas, con los dos cruces.

    @property
    def steps(self) -> int:
        return len(self.trail) - 1


def corridors(forest: Forest) -> list[Corridor]:
    """Los que se alcanzan desde la salida, en anchura y sin los callejones."""
    cells, stride = forest.cells, forest.stride
    numbers = {forest.start: START, forest.goal: GOAL}
    found, queue, walked = [], [forest.start], set()

    def ways(cell: int, before: int) -> list[int]:
        near = cell + 1, cell + stride, cell - 1, cell - stride
        return [c for c in near if cells[c] != "#" and c != before]

    for origin in queue:
        for first in ways(origin, origin):
            if (origin, first) in walked:
                continue
            trail = [origin, first]
            while len(ahead := ways(trail[-1], trail[-2])) == 1:
                trail += ahead
            end = trail[-1]
            walked.add((end, trail[-2]))
            if ahead and end not in numbers:
                numbers[end] = len(numbers)
                queue.append(end)
            if end in numbers and end != origin:
                found.append(Corridor(numbers[origin], numbers[end], trail))
    return found
