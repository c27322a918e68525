"""Las piedras una a una, por montones, y el mapa de los números que llevan."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import isqrt, log

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Ramp,
    Role,
    diagram,
    number_label,
    thin,
    titled,
)
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import SUPERSCRIPTS, count, listing
from pasoapaso.y2024.day11.program import Census, blink, change
from pasoapaso.y2024.day11.solution import NOBODY, columns, explore, total

MOST_FRAMES = 100
MOST_CELLS = 6000
MOST_LABELLED = 100
FAINTEST = 60  # El tono de una sola piedra, que también tiene que verse.
MOST_WRITTEN = 500_000  # Una entrada de verdad no llega en 25 parpadeos.
RULES = [Key("Será 1", "c3"), Key("Se partirá", "c1"), Key("× 2024", "c2")]
LINES = [Key("Piedras", "c1"), Key("Números distintos", "c2")]


def part1(stones: list[int], *, blinks: int = 25) -> Frames:
    """Las piedras no paran de crecer; los números distintos, sí."""
    family = explore(stones, blinks)
    answer, values = total(stones, family), sorted(family.places)
    afford(
        "Dibujar tantas piedras",
        operations=10 * len(values) * blinks,
        memory=100 * len(values) * min(blinks, MOST_FRAMES),
    )
    shown, values = (
        dict(thin(range(blinks + 1), MOST_FRAMES)),
        values[:MOST_CELLS],
    )
    title = "Cada número, de menor a mayor"
    if len(values) < len(family.places):
        title = f"Los {MOST_CELLS} números menores"
    crowds, kinds = [], []
    for done, census in enumerate(_history(stones, blinks)):
        crowd = census.total()
        crowds.append((done, float(crowd)))
        kinds.append((done, len(census)))
        if done not in shown:
            continue
        marks: list[Mark] = [Path(crowds[:], "c1"), Path(kinds[:], "c2")]
        marks += [Point(*crowds[-1], "c1"), Point(*kinds[-1], "c2")]
        up = Axis(1, float(max(answer, 10)), log=True)
        plot = Plot(
            Axis(0, max(blinks, 1), "Parpadeos"), up, marks, LINES, aspect=1.4
        )
        yield Frame(
            f"{_moment(done)}: {count(crowd, 'piedra')}, con "
            f"{count(len(census), 'número distinto', 'números distintos')}.",
            [_atlas(values, census, answer, title), plot],
            {"Parpadeo": done, "Piedras": crowd, "Distintos": len(census)},
            done,
            answer if done == blinks else None,
            partial(_as_text, stones, done, census),
        )


def part2(stones: list[int], *, blinks: int = 75) -> Frames:
    """Lo mismo, parpadeando más."""
    return part1(stones, blinks=blinks)


def lineage(stones: list[int], *, blinks: int = 4, piled: int = 0) -> Frames:
    """Un renglón por parpadeo; con `piled`, las iguales van en un montón."""
    links: list[Mark] = []
    nodes: list[Mark] = []
    born = [(0.0, stone) for stone in stones]  # Con el sitio de su madre.
    for y, census in enumerate(_history(stones, blinks)):
        row = list(census) if piled else [stone for _, stone in born]
        spots = [(at + 0.5) / len(row) for at in range(len(row))]
        for at, (mother, stone) in enumerate(born if y else []):
            x = spots[row.index(stone) if piled else at]
            links.append(Link(mother, y - 1, x, y))
        born = []
        for x, stone in zip(spots, row, strict=True):
            times = f" ({census[stone]})" * (piled and census[stone] > 1)
            nodes.append(Point(x, y, _rule(stone), f"{stone}{times}"))
            born += [(x, child) for child in change(stone)]
        yield Frame(
            f"{_moment(y)}: {count(census.total(), 'piedra')}.",
            [diagram((0, 1), (blinks, 0), links + nodes, RULES)],
        )


def table(stones: list[int], *, blinks: int = 4) -> Frames:
    """Las columnas de la solución, para pocos números y pocos parpadeos."""
    family = explore(stones, blinks)
    values, sizes = list(family.places), [c[:-1] for c in columns(family)]
    cells = [
        s[y] if y < len(s) else 0 for y in range(len(values)) for s in sizes
    ]

    def why(x: int, y: int) -> Explanation:
        if y >= len(sizes[x]):
            return Explanation("Este número sale tarde, y no da para tanto.")
        if not x:
            return Explanation("Sin parpadear, una piedra es una piedra.")
        rows = [row for row in family.children[y] if row != NOBODY]
        parts = listing(
            f"{sizes[x - 1][row]} del {values[row]}" for row in rows
        )
        return Explanation(
            f"En {count(x, 'parpadeo')}, el {values[y]} da "
            f"{count(sizes[x][y], 'piedra')}: {parts}.",
            [(x - 1, row, "ink") for row in rows],
        )

    grid = Grid(
        blinks + 1,
        bytes(map(bool, cells)),
        [Key("", "empty"), Key("", "soft")],
        "Parpadeos por delante",
        labels=[str(size or "") for size in cells],
        columns=[str(x) for x in range(blinks + 1)],
        rows=list(map(str, values)),
        explain=why,
    )
    yield Frame(f"Salen {count(total(stones, family), 'piedra')}.", [grid])


def _history(stones: list[int], blinks: int) -> Iterator[Census]:
    census = Counter(stones)
    yield census
    for _ in range(blinks):
        yield (census := blink(census))


def _atlas(values: list[int], census: Census, top: int, title: str) -> Grid:
    """Una casilla por número, con su montón en escala logarítmica."""

    def why(at: int) -> Story:
        if at >= len(values):
            return "No hay más números.", []
        stone, children = values[at], change(values[at])
        return (
            f"Con el {stone} hay {count(census.get(stone, 0), 'piedra')}. Al "
            f"parpadear, un {stone} da {listing(children)}.",
            [place for place, value in enumerate(values) if value in children],
        )

    digits = len(str(top))
    scale = (255 - FAINTEST) / log(10**digits)
    amounts = (census.get(value, 0) for value in values)
    cells = (n and FAINTEST + int(scale * log(n)) for n in amounts)
    view = tape(len(values), isqrt(len(values) * 3 // 2))
    named = values if len(values) <= MOST_LABELLED else []
    labels = [number_label(value, 4) for value in named]
    grid = view.grid(cells, [Key("Ninguna", "empty")], why, title, labels)
    power = str(digits).translate(SUPERSCRIPTS)
    return grid._replace(ramp=Ramp("Piedras", "pocas", f"10{power}"))


def _rule(stone: int) -> Role:
    return "c1" if len(change(stone)) == 2 else "c2" if stone else "c3"


def _moment(done: int) -> str:
    return f"Parpadeo {done}" if done else "Al empezar"


def _as_text(stones: list[int], done: int, census: Census) -> str:
    """La fila, mientras se pueda escribir, y su censo."""
    lines = (f"{stone}: {amount}" for stone, amount in sorted(census.items()))
    tally = titled("Cuántas piedras hay con cada número", lines)
    if census.total() > MOST_WRITTEN:
        return tally
    for _ in range(done):
        stones = [child for stone in stones for child in change(stone)]
    return " ".join(map(str, stones)) + "\n\n" + tally
