"""Las dos partes salen del máximo de cada color en cada partida."""

import re
from math import prod
from operator import le
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.spanish import quote

COLOURS = "red", "green", "blue"
LINE = r"game +(\d{1,9}): *(.+)"
FORM = "una partida, como «Game 7: 4 red, 11 blue; 2 green»"
CUBES = re.compile(r" *(\d{1,9}) +(red|green|blue)")

Trio = tuple[int, ...]  # Cubos rojos, verdes y azules.


class Game(NamedTuple):
    """Una partida: su número y sus puñados."""

    number: int
    handfuls: list[Trio]


def parse(text: str) -> list[Game]:
    """Las partidas, en el orden en que vienen."""
    games: dict[int, Game] = {}
    for line in parsing.lines(text):
        label, rest = line.fields(LINE, FORM)
        if (number := int(label)) in games:
            raise line.error(
                f"ya había una partida {number}. ¿Has pegado algo dos veces?"
            )
        handfuls = [_handful(line, piece) for piece in rest.split(";")]
        games[number] = Game(number, handfuls)
    return list(games.values())


def _handful(line: parsing.Line, text: str) -> Trio:
    seen: dict[str, int] = {}
    for piece in text.split(","):
        if not (found := CUBES.fullmatch(piece)):
            word = piece.strip()
            instead = f"pone {quote(word)}" if word else "no pone nada"
            raise line.error(
                "esperaba una cantidad y un color («red», «green» o «blue»), "
                f"pero {instead}."
            )
        if found[2] in seen:
            raise line.error(f"«{found[2]}» sale dos veces en un puñado.")
        seen[found[2]] = int(found[1])
    return seen.get("red", 0), seen.get("green", 0), seen.get("blue", 0)


def smallest_bag(handfuls: list[Trio]) -> Trio:
    """El máximo de cada color."""
    return tuple(map(max, zip(*handfuls, strict=True)))


def is_possible(game: Game, bag: Trio) -> bool:
    """Si todos sus puñados han podido salir de esa bolsa."""
    return all(map(le, smallest_bag(game.handfuls), bag))


def part1(
    games: list[Game], *, red: int = 12, green: int = 13, blue: int = 14
) -> int:
    """La suma de los números de las partidas posibles."""
    return sum(g.number for g in games if is_possible(g, (red, green, blue)))


def part2(games: list[Game]) -> int:
    """La suma de las potencias de las bolsas mínimas."""
    return sum(prod(smallest_bag(game.handfuls)) for game in games)
