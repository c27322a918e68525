"""Listas de autobuses primos, casi todos pequeños, entre muchas «x»."""

from random import Random

from pasoapaso.primes import is_prime


def primes(low: int, high: int) -> list[int]:
    """Los primos entre esos dos números."""
    return list(filter(is_prime, range(low, high + 1)))


def generate(rng: Random, size: int) -> str:
    """Una lista de `size` autobuses, y una llegada que no da empates."""
    large = 2 * size // 9
    periods = rng.sample(primes(13, max(41, 6 * size - 13)), size - large)
    periods += rng.sample(primes(max(379, 6 * size), 991), large)
    rng.shuffle(periods)
    slots = ["x"] * rng.randint(7 * size, 11 * size)
    inner = rng.sample(range(1, len(slots) - 1), size - 2)
    for offset, period in zip([0, -1, *inner], periods, strict=True):
        slots[offset] = str(period)
    while True:
        arrival = rng.randint(1_000_000, 1_015_000)
        first, second, *_ = sorted(-arrival % period for period in periods)
        if 0 < first < second:
            return f"{arrival}\n{','.join(slots)}"
