"""Contadores de periodo primo, con los nombres y las líneas barajados."""

from itertools import product
from random import Random

from pasoapaso.primes import is_prime
from pasoapaso.y2023.day20.counters import Counter, wire
from pasoapaso.y2023.day20.model import GOAL, Circuit, Module

NAMES = list(map("".join, product("bcdfghjklmnpqrstvxz", repeat=2)))


def generate(rng: Random, size: int) -> str:
    """Hasta cuatro contadores de `size` bits, que los aprovechan casi todos."""
    top = 1 << size
    low = top * 29 // 32 if size > 8 else top // 2
    periods: list[int] = []
    while len(periods) < (4 if size > 4 else 2):
        if (
            is_prime(period := rng.randrange(low, top))
            and period not in periods
        ):
            periods.append(period)
    return as_text(plant(rng, periods))


def plant(rng: Random, periods: list[int]) -> Circuit:
    """Un contador por periodo, que ha de ser impar."""
    names = [name for name in rng.sample(NAMES, len(NAMES)) if name != GOAL]
    counters = []
    for period in periods:
        bits = [names.pop() for _ in range(period.bit_length())]
        counters.append(Counter(bits, names.pop(), names.pop(), period))
    modules = list(wire(counters, names.pop()).items())
    rng.shuffle(modules)
    return {
        name: Module(kind, rng.sample(targets, len(targets)))
        for name, (kind, targets) in modules
    }


def as_text(circuit: Circuit) -> str:
    """El texto de una entrada."""
    return "\n".join(
        f"{kind}{name} -> {', '.join(targets)}"
        for name, (kind, targets) in circuit.items()
    )
