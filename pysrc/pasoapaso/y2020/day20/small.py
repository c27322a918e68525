"""Rompecabezas de tres por tres: los menores en los que cabe un monstruo."""

import re
from collections import Counter
from math import isqrt
from random import Random

from pasoapaso.y2020.day20.assembly import mosaics, stitch
from pasoapaso.y2020.day20.generate import cut
from pasoapaso.y2020.day20.monsters import HEIGHT, LENGTH, MONSTER, survey
from pasoapaso.y2020.day20.pieces import Picture, Tiles, edges, orientations

# Con cuatro piezas no hay monstruo, y quien gira hasta ver uno no acaba. Con
# piezas de otro tamaño falla quien cuenta con el 10. Nueve ocupan esto.
SHORTEST = 1100
LAYOUT = re.compile(r"(?:Tile [1-9]\d{3}:\n(?:[.#]{10}\n){10}\n){9,}")


def fair(tiles: Tiles, text: str) -> bool:
    """Piezas de 10 por 10, sin bordes capicúas ni que casen por casualidad."""
    if not LAYOUT.fullmatch(text + "\n\n"):
        return False
    side = isqrt(len(tiles))
    rims = [edge for picture in tiles.values() for edge in edges(picture)]
    times = Counter(min(edge, edge[::-1]) for edge in rims)
    return (
        Counter(times.values()) == {1: 4 * side, 2: 2 * side * (side - 1)}
        and all(edge != edge[::-1] for edge in rims)
        and has_usual_monsters(stitch(next(mosaics(tiles))))
    )


def has_usual_monsters(image: Picture) -> bool:
    """Si hay varios, en una sola postura, sin solaparse ni tocar la orilla."""
    views = [v for v in map(survey, orientations(image)) if v.monsters]
    if len(views) != 1:
        return False
    amount = views[0].monsters.bit_count()
    inland = survey(tuple(row[1:-1] for row in views[0].picture[1:-1]))
    covered = "".join(image).count("#") - views[0].roughness
    return (
        amount == inland.monsters.bit_count() > 1
        and covered == len(MONSTER) * amount
    )


def invent(rng: Random, level: int) -> str:
    """Un mar casi en calma; en el último nivel, de cuatro por cuatro."""
    side = 4 if level == 10 else 3
    return cut(rng, sea(rng, 8 * side, level / 40), side)


def whole(rng: Random) -> str:
    """Doce por doce. Los monstruos del generador sí llegan a la orilla."""
    return cut(rng, sea(rng, 96, 0.25), 12)


def sea(rng: Random, width: int, waves: float) -> list[str]:
    """Monstruos a un paso de la orilla, y otros con una casilla de menos."""
    weights = 1 - waves, waves
    cells = [rng.choices(".#", weights, k=width) for _ in range(width)]
    right, bottom = width - LENGTH - 1, width - HEIGHT - 1
    for y in [*range(1, bottom - HEIGHT, HEIGHT + 1), bottom]:
        x = rng.choice([1, right, rng.randint(1, right)])
        for dx, dy in MONSTER:
            cells[y + dy][x + dx] = "#"
        if 1 < y < bottom and rng.random() < 0.6:
            dx, dy = rng.choice(MONSTER)
            cells[y + dy][x + dx] = "."
    return ["".join(row) for row in cells]
