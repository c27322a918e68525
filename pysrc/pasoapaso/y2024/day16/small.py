"""Laberintos pequeños y con muchos ciclos, ricos en empates."""

from random import Random

from pasoapaso.y2024.carving import is_on_lattice
from pasoapaso.y2024.day16.generate import looped
from pasoapaso.y2024.day16.solution import explore
from pasoapaso.y2024.mazes import Maze

SHORTEST_SIDE = 7


def fair(maze: Maze, text: str) -> bool:
    """De una pieza, y de la esquina de abajo a la izquierda a la opuesta."""
    side = maze.width
    return (
        side >= SHORTEST_SIDE
        and is_on_lattice(text)
        and text.replace("\n", "") == maze.cells
        and (maze.xy(maze.start), maze.xy(maze.end))
        == ((1, side - 2), (side - 2, 1))
        and all("#" not in row[1::2] for row in text.split()[1::2])
        and len({state // 4 for state in explore(maze, 1)})
        == maze.cells.count(".") + 2
    )


def invent(rng: Random, level: int) -> str:
    """De tres a nueve salas de lado, con pocas o muchas puertas de más."""
    return looped(rng, 3 + 2 * level // 3, rng.uniform(0.1, 0.6))
