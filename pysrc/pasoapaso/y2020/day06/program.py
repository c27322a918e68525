"""Los formularios: «alguien» es una unión, y «todos», una intersección."""

import sys
from pathlib import Path

Letters = set[str]
Group = list[Letters]  # Lo que ha marcado cada persona.


def parse(text: str) -> list[Group]:
    """Un grupo por bloque de líneas, y una persona por línea."""
    blocks = text.split("\n\n")
    return [[set(line) for line in block.splitlines()] for block in blocks]


def anyone(group: Group) -> Letters:
    """Las letras que ha marcado al menos una persona."""
    sheet: Letters = set()
    for person in group:
        sheet = sheet | person
    return sheet


def part1(groups: list[Group]) -> int:
    return sum(len(anyone(group)) for group in groups)


def everyone(group: Group) -> Letters:
    """Las letras que han marcado todas las personas."""
    sheet = group[0]
    for person in group:
        sheet = sheet & person
    return sheet


def part2(groups: list[Group]) -> int:
    return sum(len(everyone(group)) for group in groups)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    groups = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(groups))
    print("Parte 2:", part2(groups))
