"""Un cuadrado con un elfo en la mitad de sus casillas, al azar."""

from random import Random


def generate(rng: Random, size: int, density: float = 0.5) -> str:
    """De `size` casillas de lado."""
    elves = set(rng.sample(range(size * size), round(density * size * size)))
    return "\n".join(
        "".join(".#"[y * size + x in elves] for x in range(size))
        for y in range(size)
    )
