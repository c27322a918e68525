"""Cifras, nombres y ruido, con alguna pareja de nombres que se pisan."""

from random import Random

from pasoapaso.y2023.day01.program import NAMES

CONSONANTS = "bcdfghjklmnpqrstvxz"
TANGLES = "oneight", "twone", "eightwo"


def generate(rng: Random, size: int) -> str:
    """`size` líneas; una de cada veinte lleva un enredo en una punta."""
    return "\n".join(
        scribble(rng, rng.randint(2, 10), 0.05) for _ in range(size)
    )


def scribble(rng: Random, length: int, tangled: float) -> str:
    """Una línea de tantas piezas, con al menos una cifra de las de siempre."""
    pieces = [_piece(rng) for _ in range(length - 1)]
    pieces.insert(rng.randrange(length), str(rng.randint(1, 9)))
    if rng.random() < tangled:
        pieces.insert(rng.choice([0, length]), rng.choice(TANGLES))
    return "".join(pieces)


def _piece(rng: Random) -> str:
    noise = "".join(rng.choices(CONSONANTS, k=rng.randint(1, 10)))
    options = [str(rng.randint(1, 9)), rng.choice(NAMES), noise]
    return rng.choices(options, [3, 5, 5])[0]
