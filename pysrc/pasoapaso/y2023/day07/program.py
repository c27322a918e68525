"""Las manos: una clave de ordenación hace de reglamento."""

import sys
from collections import Counter
from pathlib import Path

Play = tuple[str, int]  # Las cinco cartas, y la apuesta.


def parse(text: str) -> list[Play]:
    rows = map(str.split, text.splitlines())
    return [(hand, int(bid)) for hand, bid in rows]


def pattern(cards: str) -> list[int]:
    """Cuántas hay de cada clase, de más a menos: «K7K77» da [3, 2]."""
    return sorted(Counter(cards).values(), reverse=True)


Strength = tuple[list[int], list[int]]  # La jugada, y el desempate.


def strength(hand: str) -> Strength:
    return pattern(hand), ["23456789TJQKA".index(card) for card in hand]


def winnings(ranking: list[Play]) -> int:
    """Cada apuesta por su puesto, con las manos de peor a mejor."""
    return sum(rank * bid for rank, (_, bid) in enumerate(ranking, start=1))


def part1(plays: list[Play]) -> int:
    return winnings(sorted(plays, key=lambda play: strength(play[0])))


def wild_strength(hand: str) -> Strength:
    """Los comodines se suman al grupo mayor, y desempatan como la peor."""
    groups = pattern(hand.replace("J", "")) or [0]
    groups[0] += hand.count("J")
    return groups, ["J23456789TQKA".index(card) for card in hand]


def part2(plays: list[Play]) -> int:
    return winnings(sorted(plays, key=lambda play: wild_strength(play[0])))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    plays = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(plays))
    print("Parte 2:", part2(plays))
