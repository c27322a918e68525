"""Las bolsas: un grafo de colores, que cada parte recorre en un sentido."""

import re
import sys
from pathlib import Path

Colour = str
Rules = dict[Colour, dict[Colour, int]]  # Cuántas lleva de cada color.

GOLD = "shiny gold"


def parse(text: str) -> Rules:
    """Lo que lleva dentro cada color."""
    rules: Rules = {}
    for line in text.splitlines():
        colour, contents = line.split(" bags contain ")
        items = re.findall(r"(\d+) (\w+ \w+) bags?", contents)
        rules[colour] = {inner: int(amount) for amount, inner in items}
    return rules


Graph = dict[Colour, list[Colour]]  # Adónde van las flechas de cada color.


def holders(rules: Rules) -> Graph:
    """Las flechas al revés: qué bolsas llevan directamente a cada una."""
    outer: Graph = {colour: [] for colour in rules}
    for colour in rules:
        for inner in rules[colour]:
            outer[inner].append(colour)
    return outer


def reachable(graph: Graph, start: Colour) -> set[Colour]:
    """Los colores a los que se llega desde `start` siguiendo flechas."""
    seen: set[Colour] = set()
    frontier = {start}
    while frontier:
        neighbours = {other for colour in frontier for other in graph[colour]}
        frontier = neighbours - seen
        seen |= frontier
    return seen


def part1(rules: Rules) -> int:
    return len(reachable(holders(rules), GOLD))


def bags_inside(rules: Rules, colour: Colour) -> int:
    """Cuántas bolsas hay dentro de una de ese color, sin contarla a ella."""
    total = 0
    for inner, amount in rules[colour].items():
        total += amount * (1 + bags_inside(rules, inner))
    return total


def part2(rules: Rules) -> int:
    return bags_inside(rules, GOLD)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rules = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rules))
    print("Parte 2:", part2(rules))
