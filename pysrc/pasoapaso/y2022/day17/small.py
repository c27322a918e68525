"""Pocos chorros, con una torre que se porta como las de verdad."""

import re
from itertools import islice
from random import Random

from pasoapaso.y2022.day17.generate import generate
from pasoapaso.y2022.day17.solution import WALLS, Jets, drops, search

FEWEST_JETS = 20
DEEPEST = 20  # Las filas que suele retratar quien lo hace a ojo, como poco.


def fair(jets: Jets, text: str) -> bool:
    """Rachas de hasta cuatro, un ciclo corto y ninguna columna abandonada.

    Con pocos chorros, el turno solo se repite una vez por vuelta.
    """
    if len(jets) < FEWEST_JETS or re.search("<{5}|>{5}", jets):
        return False
    most = 200 + len(jets) // 2
    checks = list(islice(search(drops(jets), len(jets)), most))
    *_, (_, start, depth, _) = checks
    lap = checks[start:]
    columns = {
        x
        for check in lap
        for x in range(1, 8)
        if check.landing.rock >> x & WALLS
    }
    return (
        len(checks) < most
        and len(columns) == 7
        and sum(check.same_turn for check in lap) == 1
        and (depth <= DEEPEST or len(jets) > 1000)
    )


def invent(rng: Random, level: int) -> str:
    """De 23 a 113 chorros: un número primo, como en la entrada del puzle."""
    size = (23, 29, 31, 37, 43, 53, 61, 73, 89, 113)[level - 1]
    while not fair(jets := generate(rng, size), jets):
        pass
    return jets
