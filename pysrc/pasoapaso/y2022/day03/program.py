"""Las mochilas: las dos partes buscan la letra común a varios textos."""

import sys
from pathlib import Path
from string import ascii_letters


def parse(text: str) -> list[str]:
    return text.splitlines()


def common(first: str, *others: str) -> str:
    """La única letra que está en todos esos textos."""
    (letter,) = set(first).intersection(*others)
    return letter


def priority(letter: str) -> int:
    """De 1 a 26 las minúsculas, y de 27 a 52 las mayúsculas."""
    return ascii_letters.index(letter) + 1


def halves(sack: str) -> tuple[str, str]:
    middle = len(sack) // 2
    return sack[:middle], sack[middle:]


def part1(sacks: list[str]) -> int:
    return sum(priority(common(*halves(sack))) for sack in sacks)


def part2(sacks: list[str]) -> int:
    trios = [sacks[at : at + 3] for at in range(0, len(sacks), 3)]
    return sum(priority(common(*trio)) for trio in trios)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    sacks = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(sacks))
    print("Parte 2:", part2(sacks))
