"""Dónde va cada bolsa en el dibujo: por pisos, o en anillos."""

from collections import Counter
from itertools import accumulate
from math import cos, sin, tau

from pasoapaso.y2020.day07.model import GOLD, Colour, Rules
from pasoapaso.y2020.day07.solution import Wave, inside_out

Places = dict[Colour, tuple[float, float]]
Floors = list[list[Colour]]

ROW_CHARACTERS = 42  # Los que caben a lo ancho de un teléfono.
MOST_FLOORS = 14


def floors(rules: Rules) -> Floors:
    """Las vacías abajo, y cada bolsa justo por encima de todo su contenido."""
    level: dict[Colour, int] = {}
    rows: Floors = []
    for colour in inside_out(rules):
        level[colour] = max((level[c] + 1 for c in rules[colour]), default=0)
        if level[colour] == len(rows):
            rows.append([])
        rows[level[colour]].append(colour)
    return rows


def stacked(rules: Rules, rows: Floors) -> Places:
    """Cada piso, de x = 0 a x = 1, con cada bolsa cerca de su contenido."""
    places: Places = {}

    def pull(colour: Colour) -> float:
        below = [places[inner][0] for inner in rules[colour]]
        return round(sum(below) / len(below), 6) if below else 0

    for y, row in enumerate(rows):
        # Sin el vaivén, las flechas de una cadena se taparían unas a otras.
        sway = 0.13 * (-1) ** y if len(row) == 1 and len(rows) > 6 else 0
        for at, colour in enumerate(sorted(row, key=pull)):
            places[colour] = (at + 0.5) / len(row) + sway, y
    return places


def fits(rows: Floors, labels: dict[Colour, str]) -> bool:
    """Si esos rótulos caben en sus pisos sin pisarse."""
    return len(rows) <= MOST_FLOORS and all(
        len(row) * (max(len(labels[c]) for c in row) + 2) <= ROW_CHARACTERS
        for row in rows
    )


def nicknames(rules: Rules) -> dict[Colour, str]:
    """La última palabra de cada color, si basta para distinguirlos."""
    short = {colour: colour.split()[1] for colour in rules}
    if len(set(short.values())) == len(rules):
        return short
    return {colour: colour for colour in rules}


def rings(found: list[Wave], most: int) -> Places:
    """La dorada en el centro y un anillo por oleada, hasta `most` bolsas.

    Cada rama recibe un sector tan ancho como puntas tiene: así no se cruzan.
    """
    branches = [
        (colour, source, depth)
        for depth, wave in enumerate(found, start=1)
        for colour, source in wave.items()
        if colour != GOLD
    ][:most]
    tips: Counter[Colour] = Counter()
    for colour, source, _ in reversed(branches):
        tips[colour] = tips[colour] or 1
        tips[source] += tips[colour]
    radii = _radii(Counter(depth for _, _, depth in branches))
    places: Places = {GOLD: (0, 0)}
    free = {GOLD: 0}
    for colour, source, depth in branches:
        free[colour] = free[source]
        free[source] += tips[colour]
        angle = tau * (free[colour] + tips[colour] / 2) / tips[GOLD]
        radius = radii[depth]
        x, y = radius * cos(angle), radius * sin(angle)
        places[colour] = round(x, 3), round(y, 3)
    return places


def _radii(population: Counter[int]) -> dict[int, float]:
    """El radio de cada anillo, hasta 1: los más poblados reciben más sitio."""
    edges = list(accumulate(size**0.6 for size in population.values()))
    return {
        depth: 0.15 + 0.85 * edge / edges[-1]
        for depth, edge in zip(population, edges, strict=True)
    }
