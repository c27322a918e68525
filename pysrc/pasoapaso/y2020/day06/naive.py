"""Sin conjuntos: se vota cada letra a mano alzada."""

from string import ascii_lowercase

from pasoapaso.y2020.day06.solution import Group


def votes(group: Group) -> list[int]:
    """Cuántas personas marcan cada letra, de la «a» a la «z»."""
    return [
        sum(letter in person for person in group) for letter in ascii_lowercase
    ]


def part1(groups: list[Group]) -> int:
    """Las letras con algún voto."""
    return sum(hands > 0 for group in groups for hands in votes(group))


def part2(groups: list[Group]) -> int:
    """Las letras con tantos votos como personas hay en el grupo."""
    return sum(votes(group).count(len(group)) for group in groups)
