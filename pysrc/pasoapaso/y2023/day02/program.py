"""Los cubos: una partida se resume en la menor bolsa que la explica."""

import re
import sys
from collections import Counter
from pathlib import Path

Cubes = Counter[str]  # Cuántos hay de cada color, en un puñado o en una bolsa.
Games = dict[int, list[Cubes]]  # Los puñados de cada partida, por su número.


def handful(text: str) -> Cubes:
    """Los cubos de un trozo como «4 red, 11 blue»."""
    pairs = re.findall(r"(\d+) (\w+)", text)
    return Counter({colour: int(amount) for amount, colour in pairs})


def parse(text: str) -> Games:
    games = {}
    for line in text.splitlines():
        title, rest = line.split(":")
        games[int(title.split()[1])] = list(map(handful, rest.split(";")))
    return games


def part1(games: Games, red: int = 12, green: int = 13, blue: int = 14) -> int:
    bag = Counter(red=red, green=green, blue=blue)
    return sum(
        number
        for number, handfuls in games.items()
        if all(cubes <= bag for cubes in handfuls)
    )


def smallest_bag(handfuls: list[Cubes]) -> Cubes:
    """De cada color, lo más que se ha visto de una vez."""
    bag: Cubes = Counter()
    for cubes in handfuls:
        bag |= cubes
    return bag


def part2(games: Games) -> int:
    bags = map(smallest_bag, games.values())
    return sum(bag["red"] * bag["green"] * bag["blue"] for bag in bags)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    games = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(games))
    print("Parte 2:", part2(games))
