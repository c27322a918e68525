"""Cada persona es un conjunto de letras.

Lo que marcó alguien del grupo es la unión de sus conjuntos; lo que marcaron
todos, la intersección.
"""

from string import ascii_lowercase

from pasoapaso import parsing

Person = str  # Las letras de las preguntas a las que dijo que sí.
Group = list[Person]


def parse(text: str) -> list[Group]:
    """Los grupos: una persona por línea, y una línea en blanco entre ellos."""
    return [
        [line.only(ascii_lowercase) for line in block]
        for block in parsing.blocks(text)
    ]


def anyone(group: Group) -> set[str]:
    """Las letras que ha marcado al menos una persona."""
    return set("".join(group))


def everyone(group: Group) -> set[str]:
    """Las letras de la primera persona que también marcan las demás."""
    first, *others = group
    return set(first).intersection(*others)


def part1(groups: list[Group]) -> int:
    """Cuántas letras marca alguien en cada grupo, sumadas."""
    return sum(len(anyone(group)) for group in groups)


def part2(groups: list[Group]) -> int:
    """Cuántas letras marcan todos en cada grupo, sumadas."""
    return sum(len(everyone(group)) for group in groups)
