"""Números SNAFU: base cinco, con cifras que van de −2 a 2."""

import sys
from pathlib import Path

DIGITS = "=-012"  # Cada una vale su posición menos 2.


def parse(text: str) -> list[str]:
    return text.splitlines()


def decode(numeral: str) -> int:
    """El entero que está escrito ahí."""
    value = 0
    for digit in numeral:
        value = 5 * value + DIGITS.index(digit) - 2
    return value


def encode(value: int) -> str:
    """Cómo se escribe ese entero. Las cifras salen de derecha a izquierda."""
    numeral = ""
    while value:
        value, position = divmod(value + 2, 5)
        numeral = DIGITS[position] + numeral
    return numeral or "0"


def part1(numerals: list[str]) -> str:
    return encode(sum(map(decode, numerals)))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    numerals = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(numerals))
