"""Claves de pocas vueltas, que también la fuerza bruta halla al instante."""

from random import Random

from pasoapaso.y2020.day25.solution import BASE, MODULUS, Keys

QUICK = {pow(BASE, loops, MODULUS) for loops in range(2, 1000)}


def fair(keys: Keys, text: str) -> bool:
    """Dos claves distintas: de cinco cifras o más, o de pocas vueltas."""
    return (
        text == f"{keys.card}\n{keys.door}"
        and keys.card != keys.door
        and all(key in QUICK or 10_000 <= key < MODULUS for key in keys)
    )


def invent(rng: Random, level: int) -> str:
    """Cualquiera de las dos puede ser la mayor, o la de más vueltas."""
    powers = (pow(BASE, n, MODULUS) for n in range(6, 10 + 5 * level**2))
    keys = rng.sample([key for key in powers if key >= 100_000], 2)
    return "\n".join(map(str, keys))
