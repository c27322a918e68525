"""Un suelo de hexágonos es una cuadrícula inclinada, con dos coordenadas."""

import re
import sys
from collections import Counter
from pathlib import Path

Tile = tuple[int, int]  # q crece hacia el este; r, hacia el sureste.

STEPS = {
    "e": (1, 0),
    "w": (-1, 0),
    "se": (0, 1),
    "nw": (0, -1),
    "ne": (1, -1),
    "sw": (-1, 1),
}

Route = str  # Una línea de la entrada: pasos sin separar.


def parse(text: str) -> list[Route]:
    """Un camino por línea."""
    return text.splitlines()


def walk(route: Route) -> list[Tile]:
    """Las baldosas que pisa el camino, empezando por la central."""
    trail = [(0, 0)]
    for step in re.findall("[ns]?[ew]", route):
        (q, r), (dq, dr) = trail[-1], STEPS[step]
        trail.append((q + dq, r + dr))
    return trail


def flip(routes: list[Route]) -> set[Tile]:
    """Las baldosas en las que acaba un número impar de caminos."""
    arrivals = Counter(walk(route)[-1] for route in routes)
    return {tile for tile, times in arrivals.items() if times % 2 == 1}


def part1(routes: list[Route]) -> int:
    return len(flip(routes))


def tomorrow(black: set[Tile]) -> set[Tile]:
    """Las baldosas negras del día siguiente."""
    touching = Counter(
        (q + dq, r + dr) for q, r in black for dq, dr in STEPS.values()
    )
    staying = {tile for tile in black if touching[tile] in (1, 2)}
    turning = {tile for tile in touching if touching[tile] == 2}
    return staying | turning


def part2(routes: list[Route], days: int = 100) -> int:
    """Cuántas baldosas son negras al cabo de tantos días."""
    black = flip(routes)
    for _ in range(days):
        black = tomorrow(black)
    return len(black)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    routes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(routes))
    print("Parte 2:", part2(routes))
