"""Cuevas al azar, de las que acaban sincronizándose."""

from contextlib import suppress
from itertools import islice
from random import Random

from pasoapaso.errors import NoSolution
from pasoapaso.y2021.day11.solution import parse, until_unison

LATEST = 600


def generate(rng: Random, size: int) -> str:
    """Una cueva cuadrada de `size` filas, con niveles del 1 al 8.

    Una cueva grande casi nunca se sincroniza: si hace falta, se van quitando
    los niveles más bajos, para que los pulpos empiecen más parecidos.
    """
    for digits in "12345678", "2345678", "345678", "45678":
        soonest = min(2 * size * size, 200) if "1" in digits else 0
        for _ in range(12_000 // size**2):
            rows = ["".join(rng.choices(digits, k=size)) for _ in range(size)]
            if soonest < unison(text := "\n".join(rows)) < LATEST:
                return text
    return "\n".join(["8" * size] * size)


def unison(text: str) -> int:
    """El paso en que destellan todos, o `LATEST` si no llega antes."""
    with suppress(NoSolution):
        return sum(1 for _ in islice(until_unison(parse(text)), LATEST))
    return LATEST
