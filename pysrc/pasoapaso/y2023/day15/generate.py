"""Unas pocas etiquetas de consonantes, que vuelven una y otra vez."""

from random import Random

LETTERS = "bcdfghjklmnpqrstvxz"
LENGTHS = {2: 8, 3: 8, 4: 4, 5: 2, 6: 1}  # Y lo frecuente que es cada una.


def generate(rng: Random, size: int) -> str:
    """`size` pasos: la mitad pone una lente, y la otra mitad la quita."""
    amount = 2 + size * 23 // 160
    lengths = rng.choices([*LENGTHS], [*LENGTHS.values()], k=amount)
    labels = ["".join(rng.choices(LETTERS, k=length)) for length in lengths]
    return plant(rng, list(dict.fromkeys(labels)), size)


def plant(
    rng: Random, labels: list[str], size: int, adding: float = 0.5
) -> str:
    """Pasos al azar con esas etiquetas."""
    return ",".join(
        label + (f"={rng.randint(1, 9)}" if rng.random() < adding else "-")
        for label in rng.choices(labels, k=size)
    )
