"""Muchos cangrejos cerca del cero y una cola larga de rezagados."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` posiciones, menores que el doble de `size`."""
    # El producto de dos números al azar suele ser pequeño.
    products = (rng.randrange(1000) * rng.randrange(1000) for _ in range(size))
    return ",".join(str(2 * size * each // 1000**2) for each in products)
