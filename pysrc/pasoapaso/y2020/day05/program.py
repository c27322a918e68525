"""El embarque: cada tarjeta es el número de su asiento, escrito en binario."""

import sys
from pathlib import Path

Pass = str
Seat = int


def parse(text: str) -> list[Pass]:
    """Las tarjetas, una por línea."""
    return text.splitlines()


BITS = str.maketrans("FBLR", "0101")


def seat(boarding_pass: Pass) -> Seat:
    """El número del asiento: la tarjeta, leída en binario."""
    digits = boarding_pass.translate(BITS)
    return int(digits, 2)


def part1(passes: list[Pass]) -> Seat:
    return max(map(seat, passes))


def part2(passes: list[Pass]) -> Seat:
    """El asiento libre que queda entre el primer ocupado y el último."""
    taken = set(map(seat, passes))
    cabin = range(min(taken), max(taken))
    return next(number for number in cabin if number not in taken)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    passes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(passes))
    print("Parte 2:", part2(passes))
