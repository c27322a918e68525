"""Bancos cortos, con empates y con las mejores cifras en los extremos."""

from collections.abc import Iterator
from random import Random

SHORTEST_BANK = 15


def fair(banks: list[str], text: str) -> bool:
    """Igual de largos, sin ceros y con cifras de sobra para elegir doce."""
    return (
        text == "\n".join(banks)
        and "0" not in text
        and len(banks[0]) >= SHORTEST_BANK
        and all(len(bank) == len(banks[0]) for bank in banks)
        and all(len(set(bank)) >= 3 for bank in banks)
    )


def invent(rng: Random, level: int) -> str:
    """Pocas cifras distintas, y la mayor donde más estorba."""
    width = SHORTEST_BANK + 2 * (level - 1)
    return "\n".join(_bank(rng, width) for _ in range(1 + level // 3))


def _bank(rng: Random, width: int) -> str:
    *others, top = sorted(rng.sample("123456789", rng.randint(3, 7)))
    bank = rng.choices(others, k=width)
    places = [0, -1, -2, -11, -12, *rng.sample(range(width), 3)]
    for place in rng.sample(places, rng.randint(1, 3)):
        bank[place] = top
    return "".join(bank)


def smaller(text: str) -> Iterator[str]:
    """Un banco suelto: ninguno influye en los demás."""
    yield from text.split("\n")[:12]
