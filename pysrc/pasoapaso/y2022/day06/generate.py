"""Señales que tropiezan a propósito hasta el sitio elegido para cada marca."""

from random import Random

LETTERS = "bcdfghjlmnpqrstvwz"  # Las dieciocho de las entradas de verdad.


def generate(rng: Random, size: int) -> str:
    """`size` letras, con una marca en cada mitad."""
    first = rng.randint(size // 4, size * 12 // 25)
    second = rng.randint(max(size * 13 // 25, first + 10), size * 24 // 25)
    return plant(rng, first, second, size)


def plant(rng: Random, first: int, second: int, length: int) -> str:
    """Una señal con esas dos respuestas, que distan al menos 10."""
    letters: list[str] = []
    streak = ""
    for size, end in (4, first), (14, second):
        for left in reversed(range(end - len(letters))):
            # La racha no puede llegar antes de hora, ni quedarse sin tiempo.
            allowed = range(size - left, size + (left == 0))
            options = [streak[streak.find(c) + 1 :] + c for c in LETTERS]
            streak = rng.choice([s for s in options if len(s) in allowed])
            letters.append(streak[-1])
    return "".join(letters + rng.choices(LETTERS, k=length - second))
