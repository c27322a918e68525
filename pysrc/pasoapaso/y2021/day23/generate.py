"""Madrigueras barajadas que se pueden ordenar, plegadas y desplegadas."""

from random import Random

from pasoapaso.errors import NoSolution
from pasoapaso.y2021.day23.model import EMPTY_HALL, KINDS, Burrow, as_text
from pasoapaso.y2021.day23.solution import part1, part2


def generate(rng: Random, size: int) -> str:
    """Salas de `size` filas, sin nadie que empiece al fondo de la suya."""
    while True:
        cells = "".join(rng.sample(KINDS * size, len(KINDS) * size))
        rooms = tuple(cells[at :: len(KINDS)] for at in range(len(KINDS)))
        burrow = Burrow(EMPTY_HALL, rooms)
        if not any(map(str.endswith, rooms, KINDS)) and is_solvable(burrow):
            return as_text(burrow)


def is_solvable(burrow: Burrow) -> bool:
    """Si las dos partes tienen respuesta."""
    try:
        part2(burrow)
        part1(burrow)
    except NoSolution:
        return False
    return True
