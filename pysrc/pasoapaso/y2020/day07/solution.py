"""Las reglas son un grafo, y cada parte lo recorre en un sentido.

Hacia fuera basta con no visitar dos veces un color. Hacia dentro, cada bolsa
se calcula una sola vez, cuando ya se conocen todas las que lleva.
"""

from collections.abc import Iterable, Iterator, Mapping

from pasoapaso.errors import NoSolution
from pasoapaso.y2020.day07.model import GOLD, Colour, Rules, read_rules

Graph = Mapping[Colour, Iterable[Colour]]
Wave = dict[Colour, Colour]  # Cada color nuevo, y desde cuál se llegó a él.


def parse(text: str) -> Rules:
    """Las reglas, si hay una y solo una por cada color que se nombra."""
    return read_rules(text)


def holders(rules: Rules) -> dict[Colour, list[Colour]]:
    """Las flechas al revés: qué bolsas llevan directamente a cada una."""
    outer: dict[Colour, list[Colour]] = {colour: [] for colour in rules}
    for colour, contents in rules.items():
        for inner in contents:
            outer[inner].append(colour)
    return outer


def waves(graph: Graph, start: Colour) -> Iterator[Wave]:
    """Los colores que están a una flecha de `start`, luego a dos, a tres…"""
    seen: set[Colour] = set()
    frontier = [start]
    while frontier:
        wave: Wave = {}
        for colour in frontier:
            for neighbour in graph[colour]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    wave[neighbour] = colour
        if wave:
            yield wave
        frontier = list(wave)


def part1(rules: Rules) -> int:
    """Cuántos colores acaban llevando dentro una bolsa dorada."""
    return sum(len(wave) for wave in waves(holders(rules), GOLD))


def within_gold(rules: Rules) -> Rules:
    """Solo las reglas de la bolsa dorada y de las que lleva dentro."""
    inner = [colour for wave in waves(rules, GOLD) for colour in wave]
    return {colour: rules[colour] for colour in [GOLD, *inner]}


def inside_out(rules: Rules) -> list[Colour]:
    """Los colores, cada uno después de todos los que lleva dentro."""
    outer = holders(rules)
    missing = {colour: len(contents) for colour, contents in rules.items()}
    ready = [colour for colour in rules if not missing[colour]]
    for colour in ready:  # La lista crece mientras la recorremos.
        for holder in outer[colour]:
            missing[holder] -= 1
            if not missing[holder]:
                ready.append(holder)
    return ready


def totals(rules: Rules) -> dict[Colour, int]:
    """Cuántas bolsas hay dentro de cada una, salvo si son infinitas."""
    inside: dict[Colour, int] = {}
    for colour in inside_out(rules):
        inside[colour] = sum(
            amount * (1 + inside[inner])
            for inner, amount in rules[colour].items()
        )
    return inside


def endless(rules: Rules, inside: dict[Colour, int]) -> NoSolution:
    """El error que nombra una bolsa del ciclo que atasca a la dorada."""
    colour, seen = GOLD, set()
    while colour not in seen:
        seen.add(colour)
        colour = next(inner for inner in rules[colour] if inner not in inside)
    return NoSolution(
        f"Harían falta infinitas bolsas: según las reglas, cada «{colour}» "
        f"acaba llevando dentro otra «{colour}»."
    )


def part2(rules: Rules) -> int:
    """Cuántas bolsas hay dentro de la dorada."""
    inside = totals(within_gold(rules))
    if GOLD not in inside:
        raise endless(rules, inside)
    return inside[GOLD]
