"""Caminos que dan rodeos, y que a menudo acaban en una baldosa repetida."""

from math import isqrt
from random import Random

from pasoapaso.y2020.day24.program import STEPS
from pasoapaso.y2020.day24.solution import Route, Tile

# Series de pasos que vuelven al punto de partida.
DETOURS = [
    ("e", "w"),
    ("ne", "sw"),
    ("nw", "se"),
    ("e", "nw", "sw"),
    ("w", "ne", "se"),
]


def generate(rng: Random, size: int) -> str:
    """`size` caminos, sobre un suelo que crece con ellos."""
    radius = isqrt(size * 2 // 3) + 1
    span = range(-radius, radius + 1)
    tiles = [(q, r) for q in span for r in span if abs(q + r) <= radius]
    targets = rng.sample(tiles, size - size // 10)
    targets += rng.sample(targets, size // 10)
    rng.shuffle(targets)
    return "\n".join(route_to(rng, tile, radius + 3) for tile in targets)


def route_to(rng: Random, tile: Tile, length: int) -> Route:
    """Un camino hasta la baldosa, de al menos `length` pasos."""
    steps = []
    while tile != (0, 0):
        q, r = tile
        left = {name: (q - dq, r - dr) for name, (dq, dr) in STEPS.items()}
        step = min(left, key=lambda name: distance(left[name]))
        steps.append(step)
        tile = left[step]
    while len(steps) < length:
        steps += rng.choice(DETOURS)
    rng.shuffle(steps)
    return "".join(steps)


def distance(tile: Tile) -> int:
    """Cuántos pasos hay, como mínimo, desde el centro hasta la baldosa."""
    q, r = tile
    return max(abs(q), abs(r), abs(q + r))
