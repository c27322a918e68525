"""Los circuitos más pequeños en los que aún se pueden ahorrar cien pasos."""

from random import Random

from pasoapaso.errors import InputError, NoSolution
from pasoapaso.y2024.carving import is_on_lattice
from pasoapaso.y2024.day20.generate import generate
from pasoapaso.y2024.day20.solution import exits, follow, parse
from pasoapaso.y2024.mazes import Maze

SAVING = 100  # Todo programa lo lleva escrito.


def fair(maze: Maze, text: str) -> bool:
    """Cuadrado, sin nada libre fuera de la pista y con algún atajo corto."""
    try:
        track = follow(maze)
    except (InputError, NoSolution):
        return False
    return (
        is_on_lattice(text)
        and text.replace("\n", "") == maze.cells
        and len(track) == maze.cells.count(".") + 2
        and all(x * y % 2 for x, y in (track[0], track[-1]))
        and any(found for _, found in exits(track, 2, SAVING))
    )


def invent(rng: Random, level: int) -> str:
    """De 17 a 25 de lado: en los mayores, un salto de 20 ya no llega a todo."""
    while True:
        text = generate(rng, 8 + (level - 1) // 2)
        if fair(parse(text), text):
            return text
