"""Pocos compradores, con la mejor señal plantada donde más duele.

Al azar, casi nunca cae en el primer cambio ni en el último. Aquí las semillas
se toman de una sola historia larga, a la distancia justa de cada aparición.
"""

from collections import defaultdict
from itertools import pairwise
from random import Random

from pasoapaso.y2024.day22.program import MASK, Signal, secrets

CHANGES = 2000
WALK = 30_000
# Cuántos cambios hay antes de la señal: los bordes, por dentro y por fuera.
EDGES = 0, CHANGES - 4, -1, CHANGES - 3


def fair(seeds: list[int], text: str) -> bool:
    """Al menos dos semillas, distintas y mayores que cero."""
    return (
        len(set(seeds)) == len(seeds) > 1
        and 0 not in seeds
        and text == "\n".join(map(str, seeds))
    )


def invent(rng: Random, level: int) -> str:
    """La señal es rentable, y a veces empieza por un 0, como un relleno."""
    history = secrets(rng.randint(1, MASK), WALK)
    prices = [secret % 10 for secret in history]
    moves = [after - before for before, after in pairwise(prices)]
    places: dict[Signal, list[int]] = defaultdict(list)
    for at in range(CHANGES, WALK - 4):
        if level % 2 or not moves[at]:
            places[tuple(moves[at : at + 4])].append(at)
    chosen = max(
        places.values(), key=lambda ats: sum(prices[a + 4] for a in ats)
    )
    rng.shuffle(chosen)
    leads = [rng.choice(EDGES[:2]), rng.choice(EDGES[2:]), rng.choice(EDGES)]
    leads += [rng.randrange(CHANGES - 4) for _ in range(2 + level // 2)]
    seeds = {
        history[at - lead] for at, lead in zip(chosen, leads, strict=False)
    }
    return "\n".join(map(str, rng.sample(sorted(seeds), len(seeds))))
