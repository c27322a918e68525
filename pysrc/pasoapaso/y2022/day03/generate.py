"""Tríos que se reparten el alfabeto, salvo la insignia, que es de los tres."""

from random import Random
from string import ascii_letters


def generate(rng: Random, size: int) -> str:
    """`size` tríos, con mochilas de 16 a 48 letras."""
    return "\n".join(sack for _ in range(size) for sack in trio(rng, 8, 24))


def trio(rng: Random, least: int, most: int) -> list[str]:
    """Tres mochilas, con entre `least` y `most` letras en cada mitad."""
    badge, *rest = rng.sample(ascii_letters, len(ascii_letters))
    pools = rest[0::3], rest[1::3], rest[2::3]
    return [plant(rng, badge, pool, rng.randint(least, most)) for pool in pools]


def plant(rng: Random, badge: str, pool: list[str], half: int) -> str:
    """Una mochila con la insignia, y con `pool[0]` en sus dos mitades."""
    stray, sides = pool[0], [pool[1::2], pool[2::2]]
    halves = [[stray, *rng.choices([stray, *s], k=half - 1)] for s in sides]
    rng.choice(halves)[-1] = badge
    return "".join("".join(rng.sample(each, half)) for each in halves)
