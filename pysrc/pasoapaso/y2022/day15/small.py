"""Pocos sensores, en la zona de verdad: todo programa lleva escrito su lado."""

from random import Random

from pasoapaso.y2022.day15.generate import LIMIT, as_text, is_sound, plant
from pasoapaso.y2022.day15.program import Sensor
from pasoapaso.y2022.day15.solution import hideouts

MOST_EXAMINED = 400


def fair(sensors: list[Sensor], text: str) -> bool:
    """Están en la zona, y uno de cada cuadrante no llega al hueco por uno."""
    found = hideouts(sensors, LIMIT) if len(sensors) <= MOST_EXAMINED else []
    if len(found) != 1:
        return False
    x, y = found[0]
    grazing = {
        (s.x > x, s.y > y)
        for s in sensors
        if abs(s.x - x) + abs(s.y - y) == s.radius + 1 and s.x != x and s.y != y
    }
    return (
        len(grazing) == 4
        and all(0 <= c <= LIMIT for sensor in sensors for c in sensor[:2])
        and is_sound(sensors, LIMIT // 2)
    )


def invent(rng: Random, level: int) -> str:
    """Cuatro sensores enormes, y alguno más que comparte baliza con ellos."""
    return as_text(plant(rng, 4 + level // 2, LIMIT, is_sparse=True)[0])
