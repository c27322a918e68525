"""Órdenes al azar: un cuarto de avances, otro de giros y el resto, rumbos."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Una lista de `size` órdenes. La última es un avance: todas cuentan."""
    letters = [*rng.choices("FFLRNSEW", k=size - 1), "F"]
    return "\n".join(f"{letter}{value(rng, letter)}" for letter in letters)


def value(rng: Random, letter: str) -> int:
    """Un valor como los que lleva esa letra en las entradas reales."""
    if letter in "LR":
        return rng.choices([90, 180, 270], [70, 22, 8])[0]
    return rng.randint(1, 100 if letter == "F" else 5)
