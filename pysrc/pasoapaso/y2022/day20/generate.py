"""Números al azar, con muchos repetidos y un solo 0."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` números, de hasta el doble. Uno de cada seis es una copia."""
    numbers = [
        rng.choice([-1, 1]) * rng.randint(1, 2 * size)
        for _ in range(size - 1 - size // 6)
    ]
    numbers += [*rng.choices(numbers, k=size // 6), 0]
    rng.shuffle(numbers)
    return as_text(numbers)


def as_text(numbers: list[int]) -> str:
    """Uno por línea."""
    return "\n".join(map(str, numbers))
