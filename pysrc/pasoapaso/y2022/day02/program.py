"""Piedra, papel o tijera: cada figura gana a la anterior, en un corro de 3."""

import sys
from pathlib import Path

Round = tuple[int, int]  # Las dos columnas, como 0, 1 o 2.


def parse(text: str) -> list[Round]:
    pairs = map(str.split, text.splitlines())
    return [("ABC".index(left), "XYZ".index(right)) for left, right in pairs]


def score(theirs: int, ours: int) -> int:
    """Los puntos de nuestra figura, más los del resultado."""
    outcome = (ours - theirs + 1) % 3  # 0 es perder; 1, empatar; 2, ganar.
    return ours + 1 + 3 * outcome


def part1(rounds: list[Round]) -> int:
    return sum(score(theirs, ours) for theirs, ours in rounds)


def reply(theirs: int, outcome: int) -> int:
    """La figura con la que se consigue ese resultado."""
    return (theirs + outcome - 1) % 3


def part2(rounds: list[Round]) -> int:
    return sum(score(theirs, reply(theirs, goal)) for theirs, goal in rounds)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rounds = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rounds))
    print("Parte 2:", part2(rounds))
