"""Plataformas pequeñas, con cola y con un ciclo en el que la carga varía."""

from random import Random

from pasoapaso.y2023.day14.generate import scatter
from pasoapaso.y2023.day14.solution import Dish, load, orbit, parse, spun


def fair(dish: Dish, text: str) -> bool:
    """Es cuadrada, y entra en un ciclo corto que no incluye el principio."""
    if {len(row) for row in text.split("\n")} != {dish.height}:
        return False
    found = orbit(spun(dish), 500)
    loads = {load(dish, balls) for balls in found.states[found.start :]}
    return found.start > 1 and found.period > 2 and len(loads) > 1


def invent(rng: Random, level: int) -> str:
    """De 5 a 15 casillas de lado, más o menos llenas."""
    while True:
        text = scatter(rng, 5 + level * level // 10, rng.randint(15, 35))
        if fair(parse(text), text):
            return text
