"""Pocos caminos, que acaban juntos o repiten baldosa, cerca o lejos."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day24.generate import distance, route_to
from pasoapaso.y2020.day24.program import STEPS
from pasoapaso.y2020.day24.solution import Route, destination, part2

RADIUS = 17  # Quien reserva un suelo fijo cuenta con no empezar más lejos.


def fair(routes: list[Route], text: str) -> bool:
    """Ninguna baldosa se voltea tres veces, y el dibujo no se apaga."""
    arrivals = Counter(map(destination, routes))
    return (
        text == "\n".join(routes)
        and max(arrivals.values()) <= 2
        and max(map(distance, arrivals)) <= RADIUS
        and part2(routes) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Un corro de baldosas; en los niveles altos, muy lejos del centro."""
    reach = rng.randint(9, 12) if level > 6 else 0
    dq, dr = rng.choice(list(STEPS.values()))
    span = range(-1, 2) if level < 4 else range(-2, 3)
    around = [(reach * dq + q, reach * dr + r) for q in span for r in span]
    tiles = rng.sample(around, 4 + level)
    tiles += rng.sample(tiles, 1 + level // 4)
    rng.shuffle(tiles)
    return "\n".join(route_to(rng, tile, 9) for tile in tiles)


def smaller(text: str) -> Iterator[str]:
    """Con atajos: en todos los caminos a la vez, o en uno."""
    routes = text.split("\n")
    direct = [route_to(Random(0), destination(r), 1) for r in routes]
    yield "\n".join(direct)
    for at, route in enumerate(routes):
        # Si el fallo está en el rodeo, aún pueden sobrar pasos sueltos.
        steps = re.finditer("[ns]?[ew]", route)
        cuts = (route[: step.start()] + route[step.end() :] for step in steps)
        for shorter in (direct[at], *cuts):
            yield "\n".join([*routes[:at], shorter, *routes[at + 1 :]])
