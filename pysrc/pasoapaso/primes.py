"""Números primos pequeños, para los generadores de entradas."""

from collections.abc import Iterator
from itertools import count
from math import isqrt


def is_prime(value: int) -> bool:
    """Por divisiones sucesivas: sirve hasta una docena de cifras."""
    return value > 1 and all(value % d for d in range(2, isqrt(value) + 1))


def primes(low: int) -> Iterator[int]:
    """Todos, a partir de `low`."""
    return filter(is_prime, count(low))
