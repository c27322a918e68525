"""Lo que cuesta contar los atajos."""

from pasoapaso.limits import afford
from pasoapaso.y2024.mazes import Maze


def part1(maze: Maze, *, saving: int) -> None:
    """Cada casilla, y cada diagonal, maneja enteros de un bit por casilla."""
    length = maze.cells.count(".")
    diagonals = maze.width + len(maze.cells) // maze.width
    afford(
        "Contar los atajos de esta pista",
        operations=length * length // 400,
        memory=length * (200 + diagonals // 2),
    )


def part2(maze: Maze, *, long_saving: int, reach: int) -> None:
    """El alcance no influye."""
    part1(maze, saving=long_saving)
