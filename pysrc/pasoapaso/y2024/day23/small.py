"""Redes como las de verdad, con tres o cuatro pandillas y muchas «t»."""

from itertools import product
from random import Random

from pasoapaso.y2024.day23.generate import plant
from pasoapaso.y2024.day23.program import Network
from pasoapaso.y2024.day23.solution import part1, part2

NAMES = ["".join(pair) for pair in product("acmtz", "aeiotz")]


def fair(network: Network, text: str) -> bool:
    """Todos tienen tantos vecinos como miembros el grupo mayor.

    Muchos programas cuentan con ello: a un equipo le quitan un solo vecino.
    """
    degree, *others = {len(around) for around in network.values()}
    lines = text.split("\n")
    if others or 2 * len(lines) != degree * len(network):
        return False
    size = part2(network).count(",") + 1
    is_tidy = text.islower() and {len(line) for line in lines} == {5}
    return is_tidy and size == degree and part1(network) > 0


def invent(rng: Random, level: int) -> str:
    """Con la «t» delante, detrás o repetida dentro de un mismo trío."""
    gangs = 3 if level <= 6 else 4 if level <= 9 else 5
    return plant(rng, rng.sample(NAMES, gangs * (gangs + 1)), gangs + 1)
