"""Vuelta a vuelta, hasta dar con una de las dos claves.

Da por buena la otra: con el módulo del puzle, todo resto salvo el 0 es una
potencia de 7.
"""

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day25.solution import BASE, MODULUS, Keys, check

BATCH = 100_000  # Vueltas entre dos avisos de avance.


def first_secret(keys: Keys, modulus: int) -> tuple[int, int]:
    """Las vueltas de la clave que aparece antes, y la otra clave."""
    card, door = keys
    value = 1
    for start in progress.track(range(0, modulus, BATCH)):
        for loops in range(start, start + BATCH):
            if value == card:
                return loops, door
            if value == door:
                return loops, card
            value = value * BASE % modulus
    raise NoSolution("Ninguna de las dos claves es una potencia de 7.")


def part1(keys: Keys, *, modulus: int = MODULUS) -> int:
    """La clave de cifrado: la de uno, elevada a las vueltas del otro."""
    check(keys, modulus)
    afford("Probar los exponentes uno a uno", operations=modulus)
    loops, other = first_secret(keys, modulus)
    return pow(other, loops, modulus)
