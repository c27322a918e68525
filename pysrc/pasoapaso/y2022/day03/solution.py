"""Lo común a dos textos es el primero, sin lo que le falta al segundo.

Borrar de unos bytes las letras de otros es una sola llamada, hecha en C.
"""

from collections.abc import Iterator, Sequence
from string import ascii_letters

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count, first_few

Group = Sequence[bytes]  # Textos que deben compartir una sola letra.

PRIORITIES = {ord(letter): at + 1 for at, letter in enumerate(ascii_letters)}


def parse(text: str) -> list[bytes]:
    """Las mochilas, si son letras y se pueden partir por la mitad."""
    data = text.encode()
    sacks = data.split(b"\n")
    if not data.replace(b"\n", b"").isalpha() or not all(
        sack and len(sack) % 2 == 0 for sack in sacks
    ):
        for line in parsing.lines(text):
            if len(line.only(ascii_letters)) % 2:
                raise line.error(
                    f"esta mochila tiene {count(len(line.text), 'letra')}, y "
                    "no se parte en dos mitades. ¿Se ha cortado al copiarla?"
                )
    return sacks


def shared(group: Group) -> bytes:
    """Las letras del primer texto que están en todos, con sus repeticiones."""
    left = group[0]
    for other in group[1:]:
        missing = left.translate(None, other)
        left = left.translate(None, missing)
    return left


def compartments(sacks: list[bytes]) -> list[Group]:
    """Las dos mitades de cada mochila."""
    return [(sack[: len(sack) // 2], sack[len(sack) // 2 :]) for sack in sacks]


def trios(sacks: list[bytes]) -> list[Group]:
    """Las mochilas, de tres en tres."""
    if len(sacks) % 3:
        raise NoSolution(
            f"No se pueden hacer tríos con {count(len(sacks), 'mochila')}. "
            "¿Falta alguna línea?"
        )
    return [sacks[at : at + 3] for at in range(0, len(sacks), 3)]


def priorities(groups: list[Group], subject: str) -> Iterator[int]:
    """La de la letra común de cada grupo, que tiene que ser una sola."""
    for at, letters in enumerate(map(shared, groups), start=1):
        if not letters or letters.count(letters[0]) < len(letters):
            names = [f"«{letter}»" for letter in sorted(set(letters.decode()))]
            found = first_few(names, 4) or "ninguna"
            raise NoSolution(
                f"{subject} {at} deberían compartir una letra, y solo una, "
                f"pero {'' if names else 'no '}comparten {found}."
            )
        yield PRIORITIES[letters[0]]


HALVES, TRIO = "Las mitades de la mochila", "Las mochilas del trío"


def part1(sacks: list[bytes]) -> int:
    """Las prioridades de lo que está en las dos mitades de una mochila."""
    return sum(priorities(compartments(sacks), HALVES))


def part2(sacks: list[bytes]) -> int:
    """Las de lo que está en las tres mochilas de un trío."""
    return sum(priorities(trios(sacks), TRIO))
