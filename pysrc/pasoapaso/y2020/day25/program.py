"""Con uno de los dos secretos sale la clave, y se halla vuelta a vuelta."""

import sys
from pathlib import Path

BASE = 7
MODULUS = 20201227
Keys = tuple[int, int]  # Las públicas: la de la tarjeta y la de la puerta.


def parse(text: str) -> Keys:
    """Las dos claves públicas."""
    card, door = map(int, text.split())
    return card, door


def first_secret(keys: Keys, modulus: int) -> tuple[int, int]:
    """La clave que aparece antes entre las potencias de 7, y sus vueltas."""
    value, loops = 1, 0
    while value not in keys:
        value = value * BASE % modulus
        loops += 1
    return value, loops


def part1(keys: Keys, modulus: int = MODULUS) -> int:
    """La clave de cifrado: la pública de uno, elevada al secreto del otro."""
    card, door = keys
    found, loops = first_secret(keys, modulus)
    other = door if found == card else card
    return pow(other, loops, modulus)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    keys = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(keys))
