"""Dos o tres anillos cortos, con el mismo ritmo exacto que los de verdad."""

from random import Random

from pasoapaso.errors import InputError
from pasoapaso.primes import is_prime
from pasoapaso.y2023.day08.generate import as_text, plant
from pasoapaso.y2023.day08.solution import Network, follow


def fair(network: Network, text: str) -> bool:
    """Cada fantasma llega cada tantas rondas de giros: un primo distinto.

    La meta de AAA es ZZZ, y ningún otro nombre lleva una A o una Z en medio.
    """
    starts, length = network.ending("A"), len(network.turns)
    others = "".join(n[:2] for n in network.left if n not in ("AAA", "ZZZ"))
    if not (
        text == as_text(network)
        and "AAA" in starts
        and {*network.left.values(), *network.right.values()} <= {*network.left}
        and 2 <= len(starts) == len(network.ending("Z"))
        and others.isalpha()
        and not {"A", "Z"} & set(others)
    ):
        return False
    try:
        schedules = follow(network, starts, "Z")
        is_paired = follow(network, ["AAA"], "ZZZ") == schedules[:1]
    except InputError:
        return False
    factors = [length, *(each.period // length for each in schedules)]
    return (
        is_paired
        and all(each.arrivals == {each.period} for each in schedules)
        and all(each.tail < each.period for each in schedules)
        and all(map(is_prime, factors))
        and len(set(factors)) == len(factors)
    )


def invent(rng: Random, level: int) -> str:
    """La contraseña es más corta, para que quepa en anillos de tres."""
    while True:
        length = rng.choice([7, 11, 13] if level < 5 else [11, 13, 17])
        rings = rng.sample([3, 5] if level < 5 else [3, 5, 7], 2 + level // 8)
        network = plant(rng, length, rings, key=2)
        if fair(network, text := as_text(network)):
            return text
