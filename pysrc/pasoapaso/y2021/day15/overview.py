"""Una cueva grande, de lejos: la mancha, su frontera y las rutas vivas."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from operator import sub

from pasoapaso.scenes import Grid, Key, Link, Mark, Ramp
from pasoapaso.spanish import number
from pasoapaso.y2021.day15.explain import trail, why_large
from pasoapaso.y2021.day15.solution import Cave
from pasoapaso.y2021.day15.survey import Survey, lifetimes

MOST_SIDE = 250  # Por lado: más no caben en un teléfono.
LEGEND = [
    Key("", "empty"),
    Key("Sin explorar", "muted"),
    Key("Frontera", "active"),
    Key("Rutas hacia la frontera", "bad"),
]
MILD, RISKY, FRONTIER, BRANCH, CHEAPEST = range(5)
SHADES = 64


def block_side(cave: Cave) -> int:
    """Cuántas casillas de lado resume cada punto del dibujo."""
    return -(-max(cave.width, cave.height) // MOST_SIDE)


def pooled(
    cave: Cave, values: Sequence[int], choose: Callable[..., int]
) -> list[int]:
    """Un valor por punto: el que `choose` elige entre los de sus casillas."""
    block, chosen = block_side(cave), []
    starts = range(0, cave.height * cave.stride, cave.stride)
    for top in range(0, cave.height, block):
        rows = [values[at : at + cave.width] for at in starts[top:][:block]]
        row = list(map(choose, *rows)) if len(rows) > 1 else rows[0]
        chosen += [
            choose(row[x : x + block]) for x in range(0, len(row), block)
        ]
    return chosen


class Overview:
    """Un lienzo en el que solo se repinta lo que cambia entre dos momentos."""

    def __init__(self, survey: Survey, tiles: int, moments: list[int]) -> None:
        cave, totals, _ = self.survey = survey
        self.block = block = block_side(cave)
        self.note = f"Cada punto son {block} × {block} casillas" * (block > 1)
        self.seams = _seams(cave, tiles, block)
        self.top = moments[-1]
        self.canvas = bytearray(
            RISKY if risk > 4 else MILD
            for at in range(0, cave.goal + 1, block * cave.stride)
            for risk in cave.risks[at : at + cave.width : block]
        )
        self.changes: dict[int, list[tuple[int, int]]] = {
            now: [] for now in moments
        }
        offers = pooled(cave, list(map(sub, totals, cave.risks)), min)
        closings = pooled(cave, totals, max)
        fadings = pooled(cave, lifetimes(survey), max)
        shades = [CHEAPEST + total * SHADES // self.top for total in closings]
        for times, colours in (
            (offers, [FRONTIER] * len(shades)),
            (closings, [BRANCH] * len(shades)),
            (fadings, shades),
        ):
            for point, time in enumerate(times):
                if time <= self.top:
                    now = moments[bisect_left(moments, time)]
                    self.changes[now].append((point, colours[point]))

    def draw(self, now: int, traced: Sequence[int]) -> list[Grid]:
        """El panel del momento siguiente, con ese tramo de la ruta final."""
        survey, block = self.survey, self.block
        for point, colour in self.changes.pop(now, []):
            self.canvas[point] = colour
        marks = [trail(survey, traced, block, "ink")] if traced else []
        grid = Grid(
            -(-survey.cave.width // block),
            bytes(self.canvas),
            LEGEND,
            self.note,
            Ramp("Total", "0", number(self.top), CHEAPEST + SHADES),
            marks=[*self.seams, *marks],
            explain=partial(why_large, survey, block, now),
        )
        return [grid]


def _seams(cave: Cave, tiles: int, block: int) -> list[Mark]:
    """Las costuras entre las copias del mapa."""
    width, height = cave.width / block, cave.height / block
    seams: list[Mark] = []
    for tile in range(1, tiles):
        x, y = width * tile / tiles - 0.5, height * tile / tiles - 0.5
        seams.append(Link(x, -0.5, x, height - 0.5, "muted"))
        seams.append(Link(-0.5, y, width - 0.5, y, "muted"))
    return seams
