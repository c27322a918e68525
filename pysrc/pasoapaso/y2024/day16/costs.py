"""Lo que ocupa explorar el laberinto."""

from pasoapaso.limits import afford
from pasoapaso.y2024.mazes import Maze


def part1(maze: Maze, *, turn: int) -> None:
    """Hasta cuatro estados por casilla libre, cada uno con su coste."""
    afford("Explorar este laberinto", memory=600 * maze.cells.count("."))


part2 = part1


def program(maze: Maze, *, turn: int) -> None:
    """Dos búsquedas, y tres tuplas por estado."""
    afford(
        "Guardar el laberinto en tuplas", memory=2500 * maze.cells.count(".")
    )
