"""Bancos de pocos peces, con todos los relojes que traen los de verdad."""

from random import Random

TIMERS = [1, 2, 3, 4, 5]


def fair(school: list[int], text: str) -> bool:
    """Están todos los relojes del 1 al 5, y ninguno más."""
    is_tidy = text == ",".join(map(str, school))
    return is_tidy and set(school) == set(TIMERS)


def invent(rng: Random, level: int) -> str:
    """Uno de cada, y cada vez más repetidos."""
    school = TIMERS + rng.choices(TIMERS, k=level)
    rng.shuffle(school)
    return ",".join(map(str, school))
