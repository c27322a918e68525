"""Mapas al azar, medio llenos, de los que acaban atascándose."""

from contextlib import suppress
from itertools import islice
from random import Random

from pasoapaso.errors import NoSolution
from pasoapaso.y2021.day25.solution import City, history


def generate(rng: Random, size: int) -> str:
    """Un mapa de `size` filas y dos columnas más."""
    while True:
        city = ["".join(rng.choices("..>v", k=size + 2)) for _ in range(size)]
        if jams(city, within=6 * size):
            return "\n".join(city)


def jams(city: City, within: int) -> bool:
    """Si el mapa se para en esos pasos, o en menos."""
    with suppress(NoSolution):
        return not any(islice(history(city), within, None))
    return False
