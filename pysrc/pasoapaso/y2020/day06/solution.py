"""Cada persona es un conjunto de letras.

Lo que marcó alguien del grupo es la unión de sus conjuntos; lo que marcaron
todos, la intersección.
"""

from itertools import pairwise
from string import ascii_lowercase

from pasoapaso import parsing

Person = str  # Las letras de las preguntas a las que dijo que sí.
Group = list[Person]

MANY = 50


def parse(text: str) -> list[Group]:
    """Los grupos: una persona por línea, y una línea en blanco entre ellos."""
    blocks = parsing.blocks(text)
    check_spacing(blocks)
    return [[line.only(ascii_lowercase) for line in block] for block in blocks]


def check_spacing(blocks: list[parsing.Block]) -> None:
    """Rechaza el texto que ha ganado o perdido líneas en blanco al copiarlo."""
    if len(blocks) == 1 and len(blocks[0]) >= MANY:
        raise blocks[0][0].error(
            "toda la gente está en un solo grupo. ¿Se han perdido las líneas "
            "en blanco al copiar el texto?"
        )
    if any(len(block) > 1 for block in blocks):
        return
    gaps = {b.number - a.number for (a,), (b,) in pairwise(blocks)}
    # A doble espacio queda una línea en blanco entre personas y tres entre
    # grupos, salvo que el editor las haya reducido todas a una.
    if gaps == {2, 4} or len(blocks) >= MANY:
        raise blocks[1][0].error(
            "todos los grupos son de una sola persona. ¿Se ha añadido una "
            "línea en blanco tras cada línea al copiar el texto?"
        )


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
