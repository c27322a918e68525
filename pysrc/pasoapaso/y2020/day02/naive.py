"""Letra a letra, apuntando dónde aparece la de la norma."""

from pasoapaso.errors import InputError
from pasoapaso.y2020.day02.solution import Entry


def places(entry: Entry) -> list[int]:
    """Las posiciones de la letra, contando desde 1."""
    numbered = enumerate(entry.password, start=1)
    return [place for place, letter in numbered if letter == entry.letter]


def part1(entries: list[Entry]) -> int:
    """Las contraseñas con una cantidad permitida de posiciones."""
    valid = 0
    for entry in entries:
        if len(places(entry)) in range(entry.first, entry.second + 1):
            valid += 1
    return valid


def part2(entries: list[Entry]) -> int:
    """Las contraseñas que aciertan justo una de las dos posiciones."""
    valid = 0
    for line, entry in enumerate(entries, start=1):
        wanted = entry.first, entry.second
        if min(wanted) < 1 or max(wanted) > len(entry.password):
            raise InputError("la norma señala fuera de la contraseña.", line)
        if sum(map(places(entry).count, wanted)) == 1:
            valid += 1
    return valid
