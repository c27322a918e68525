"""Pareja a pareja, el mapa se va llenando de antinodos."""

from functools import partial
from itertools import pairwise

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    budget,
    framed,
    titled,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, first_few, number
from pasoapaso.y2024.day08.solution import Cell, City, Rule, echoes, line, pairs

MOST_FRAMES = 300
MOST_LABELLED = 30
MOST_NAMED = 3

OLD, NEW, BOTH = 2, 3, 4
LEGEND = [
    Key("", "empty"),
    Key("Antena", "c3"),
    Key("Antinodo", "soft"),
    Key("De esta pareja", "active"),
    Key("Antena y antinodo", "strong"),
]


def part1(city: City) -> Frames:
    """El paso de una antena a otra, repetido una vez hacia cada lado."""
    return _marking(city, echoes)


def part2(city: City) -> Frames:
    """El mismo paso, repetido hasta los bordes."""
    return _marking(city, line)


def _marking(city: City, rule: Rule) -> Frames:
    afford("Dibujar tantas parejas", memory=city.pair_count * 2000)
    couples, grid = list(pairs(city)), _map(city)
    if not couples:
        caption = "No hay dos antenas de la misma frecuencia."
        yield Frame(caption, [grid], {"Antinodos": 0}, answer=0)
    first: dict[Cell, int] = {}  # La primera pareja que marca cada casilla.
    fresh: list[list[Cell]] = [[] for _ in couples]
    for at, (a, b) in enumerate(couples):
        for cell in rule(city, a, b):
            if cell not in first:
                first[cell] = at
                fresh[at].append(cell)
    most, done = budget(MOST_FRAMES, len(grid.cells)), 0
    for turn in tally(map(len, fresh), ("Pareja", "Antinodos"), most):
        (a, b), new = couples[turn.at], len(fresh[turn.at])
        marked = (cell for cells in fresh[done : turn.at + 1] for cell in cells)
        grid = stamped(
            grid, ((c, BOTH if _name(city, c) else OLD) for c in marked)
        )
        cells, done = rule(city, a, b), turn.at + 1
        now = stamped(grid, ((cell, NEW) for cell in cells))._replace(
            marks=_steps(a, b, cells),
            explain=partial(_why, city, rule, couples, done),
        )
        yield turn.frame(
            f"Frecuencia {_name(city, a)}: {count(len(cells), 'antinodo')} en "
            f"el mapa, {count(new, 'nuevo')}. En total, {number(turn.total)}.",
            [now],
            partial(_as_text, city, first, done),
            {"Frecuencia": _name(city, a), "Nuevos": new},
        )


def _name(city: City, cell: Cell) -> str:
    """La frecuencia de la antena de esa casilla, si la hay."""
    return city.rows[cell[1]][cell[0]].strip(".#")


def _map(city: City) -> Grid:
    names = [symbol.strip(".#") for row in city.rows for symbol in row]
    is_small = max(city.width, city.height) <= MOST_LABELLED
    cells = bytes(map(bool, names))
    return Grid(city.width, cells, LEGEND, labels=names if is_small else ())


def _steps(a: Cell, b: Cell, cells: list[Cell]) -> list[Mark]:
    """Las dos antenas, y una flecha por paso, de ellas hacia fuera."""
    stops = sorted({a, b, *cells})
    marks: list[Mark] = [framed(*a), framed(*b)]
    for start, end in pairwise(stops):
        is_between = min(a, b) <= start < max(a, b)
        (x, y), (u, v) = (end, start) if start < min(a, b) else (start, end)
        # Sin entrar en las casillas, para no tapar sus letras.
        trim = 0.35 / max(abs(u - x), abs(v - y))
        dx, dy = (u - x) * trim, (v - y) * trim
        marks.append(
            Link(x + dx, y + dy, u - dx, v - dy, "ink", arrow=not is_between)
        )
    return marks


def _why(
    city: City,
    rule: Rule,
    couples: list[tuple[Cell, Cell]],
    done: int,
    x: int,
    y: int,
) -> Explanation:
    name = _name(city, (x, y))
    opening = f"Antena de frecuencia {name}. " if name else ""
    causes = [pair for pair in couples[:done] if (x, y) in rule(city, *pair)]
    if not causes:
        return Explanation(
            f"{opening}Ninguna pareja la ha marcado hasta ahora."
        )
    names = first_few([f"«{_name(city, a)}»" for a, _ in causes], MOST_NAMED)
    once = " Cuenta una sola vez." if len(causes) > 1 else ""
    return Explanation(
        f"{opening}Antinodo de {count(len(causes), 'pareja')}: {names}.{once}",
        [(i, j, "bad") for pair in causes[:MOST_NAMED] for i, j in pair],
    )


def _as_text(city: City, first: dict[Cell, int], done: int) -> str:
    rows = (
        "".join(".#"[first.get((x, y), done) < done] for x in range(city.width))
        for y in range(city.height)
    )
    return titled("Antinodos, también los que caen sobre una antena", rows)
