"""Solo se guardan los cubos vivos, que van dejando votos a su alrededor."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import product
from pathlib import Path

Cube = tuple[int, ...]  # Sus coordenadas: x, y, z…
Alive = set[Cube]


def parse(text: str) -> list[str]:
    """Las filas del corte inicial."""
    return text.splitlines()


def lift(rows: list[str], dimensions: int) -> Alive:
    """Los cubos vivos del corte, con un 0 en las coordenadas que faltan."""
    zeros = (0,) * (dimensions - 2)
    return {
        (x, y, *zeros)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol == "#"
    }


def block(cube: Cube) -> Iterable[Cube]:
    """El cubo y todos sus vecinos: tres opciones en cada eje."""
    return product(*[(c - 1, c, c + 1) for c in cube])


def poll(voters: Iterable[Cube]) -> Counter[Cube]:
    """Los votos de cada cubo: sus vecinos vivos y, si vive, él mismo."""
    return Counter(cube for voter in voters for cube in block(voter))


def elect(alive: Alive, votes: Counter[Cube]) -> Alive:
    """Los cubos que estarán vivos en el ciclo siguiente."""
    return {c for c, n in votes.items() if n == 3 or (n == 4 and c in alive)}


def population(rows: list[str], dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos tras esos ciclos."""
    alive = lift(rows, dimensions)
    for _ in range(cycles):
        alive = elect(alive, poll(alive))
    return len(alive)


def part1(rows: list[str], dimensions: int = 3, cycles: int = 6) -> int:
    return population(rows, dimensions, cycles)


def part2(rows: list[str], dimensions: int = 4, cycles: int = 6) -> int:
    return population(rows, dimensions, cycles)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rows = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rows))
    print("Parte 2:", part2(rows))
