"""Dos listas de números de cinco cifras, con unos pocos en común."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` líneas. Los comunes se repiten, pero solo a la derecha."""
    numbers = rng.sample(range(10_000, 100_000), 2 * size)
    left, right = numbers[:size], numbers[size:]
    common = rng.sample(left, size // 25 + 1)
    repeats = [number for number in common for _ in range(rng.randint(1, 20))]
    repeats = repeats[: size // 2 + 1]
    right[: len(repeats)] = repeats
    rng.shuffle(right)
    return as_text(left, right)


def as_text(left: list[int], right: list[int]) -> str:
    """Las dos columnas, a tres espacios."""
    return "\n".join(f"{a}   {b}" for a, b in zip(left, right, strict=True))
