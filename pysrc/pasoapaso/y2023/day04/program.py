"""Las tarjetas: las copias no se fabrican, se cuentan."""

import sys
from pathlib import Path

Card = tuple[set[str], set[str]]  # Los números premiados, y los nuestros.


def parse(text: str) -> list[Card]:
    sides = (line.split(":")[1].split("|") for line in text.splitlines())
    return [(set(left.split()), set(right.split())) for left, right in sides]


def matches(card: Card) -> int:
    """Cuántos números están en las dos listas."""
    winning, ours = card
    return len(winning & ours)


def part1(cards: list[Card]) -> int:
    return sum(2 ** matches(card) // 2 for card in cards)


def part2(cards: list[Card]) -> int:
    copies = [1] * len(cards)
    for at, card in enumerate(cards):
        for won in range(at + 1, at + 1 + matches(card)):
            copies[won] += copies[at]
    return sum(copies)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    cards = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(cards))
    print("Parte 2:", part2(cards))
