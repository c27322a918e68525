"""Un laberinto de bolsillo, en una esquina de la memoria de 71 × 71.

Todo programa lleva escritos el 71 y el 1024. A la parte 1 le sobra con el
laberinto. En la 2, muchos empiezan a buscar en el byte 1024, y hay que llegar
hasta ahí con un bloque macizo de relleno, lejos de cualquier ruta.
"""

from itertools import product
from random import Random

from pasoapaso.y2024.day18.generate import SIDE, as_text, layout
from pasoapaso.y2024.day18.solution import Drops, survivable

FALLEN, LAST = 1024, SIDE - 1
ALONE = (1,)
SHORTEST = 6000
BALLAST = list(product(range(35, LAST), range(1, 31)))


def fair(drops: Drops, text: str) -> bool:
    """Sin repetidos, y con las esquinas libres.

    Si la ruta se corta, es algo después del byte 1024, y antes del último.
    """
    if text != as_text(drops) or max(map(max, drops)) != LAST:
        return False
    if len({*drops, (0, 0), (LAST, LAST)}) != len(drops) + 2:
        return False
    safe = survivable(drops, SIDE)
    return safe == len(drops) or FALLEN + 1 < safe < len(drops) - 1


def invent(rng: Random, level: int) -> str:
    """Una valla obliga a cruzar el laberinto, que acaba por cerrarse."""
    side = rng.choice([5, 5, 7, 7, 9])
    walls, spare, route = layout(rng, side)
    fence = [(side, y) for y in range(side)] + [
        (x, side) for x in range(side - 1)
    ]
    early = rng.randint(len(walls) * 2 // 3, len(walls) - 2)
    late = [*walls[early:], *spare[:3], *route[:3]]
    drops = [(LAST, 0), *fence, *walls]
    if level > 3:
        drops = [(LAST, 0), *fence, *walls[:early]]
        drops = BALLAST[: FALLEN - len(drops)] + drops + late
    if rng.random() < 0.5:
        drops = [(y, x) for x, y in drops]
    if rng.random() < 0.5:
        drops = [(LAST - x, LAST - y) for x, y in drops]
    return as_text(drops)
