"""El primer intento: andar cada camino y guardar las negras en un conjunto."""

import re
from collections import Counter

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day24.solution import Route, Tile

STEPS = {
    "e": (1, 0),
    "w": (-1, 0),
    "se": (0, 1),
    "nw": (0, -1),
    "ne": (1, -1),
    "sw": (-1, 1),
}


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
    return {tile for tile, times in arrivals.items() if times % 2}


def tomorrow(black: set[Tile]) -> set[Tile]:
    """Las baldosas negras del día siguiente."""
    touching = Counter(
        (q + dq, r + dr) for q, r in black for dq, dr in STEPS.values()
    )
    return {
        tile
        for tile, crowd in touching.items()
        if crowd == 2 or (crowd == 1 and tile in black)
    }


def part1(routes: list[Route]) -> int:
    """Cuántas baldosas quedan negras tras seguir los caminos."""
    return len(flip(routes))


def part2(routes: list[Route], *, days: int = 100) -> int:
    """Cuántas baldosas son negras al cabo de tantos días."""
    black = flip(routes)
    for _ in progress.track(range(days)):
        # Una mancha que crece llega a unas días² / 3 baldosas negras.
        tiles = max(len(black), days**2 // 3)
        work = "Simular baldosa a baldosa"
        afford(work, operations=10 * tiles * days, memory=600 * tiles)
        black = tomorrow(black)
    return len(black)
