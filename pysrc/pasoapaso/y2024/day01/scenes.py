"""Dos rectas con los números de cada lista, y los hilos que los unen."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    Span,
    Table,
    spread,
    thin,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day01.solution import Lists, gaps, matches

Thread = tuple[int, int, Role]  # Un número de cada lista.

MOST_LABELLED = 10
MOST_FRAMES = 100
MOST_POINTS = 250


def part1(lists: Lists) -> Frames:
    """Las parejas, de la menor a la mayor."""
    left, right = map(sorted, lists)
    signed = gaps(lists)
    outline = [(at + 1, gap) for at, gap in spread(signed, MOST_POINTS)]
    across = Axis(1, len(left), "Puesto")
    up = Axis(min(*signed, 0), max(*signed, 1), "Derecha − izquierda")
    for line in tally(map(abs, signed), ("Puesto", "Total"), MOST_FRAMES):
        at, gap = line.at, signed[line.at]
        if len(left) <= MOST_LABELLED:
            threads: list[Thread] = [
                (left[i], right[i], "active" if i == at else "plain")
                for i in range(at + 1)
            ]
            plot = _threads(lists, threads)
        else:
            so_far = [point for point in outline if point[0] <= at]
            marks: list[Mark] = [
                Link(1, 0, len(left), 0, "muted"),
                Path([*so_far, (at + 1, gap)], "strong"),
                Point(at + 1, gap, "active"),
            ]
            plot = Plot(across, up, marks)
        rows = [
            _row([left[i], right[i], abs(signed[i])], i, at) for i in line.near
        ]
        yield line.frame(
            f"Puesto {at + 1}: de {number(left[at])} a {number(right[at])} hay "
            f"una distancia de {number(abs(gap))}. Van {number(line.total)}.",
            [plot, Table(["Izquierda", "Derecha", "Distancia", ""], rows)],
            partial(_listed, "Las dos listas, ordenadas", left, right),
            {"Distancia": abs(gap)},
        )


def part2(lists: Lists) -> Frames:
    """Cada número de la izquierda consulta el recuento de la derecha."""
    left, times = lists[0], matches(lists)
    scores = [value * n for value, n in zip(left, times, strict=True)]
    hits = [at for at, n in enumerate(times) if n]
    heights = {left[at]: times[at] for _, at in spread(hits, MOST_POINTS)}
    across, top = _scale(lists), max(*times, 1)
    ticks = [(n, str(n)) for n in range(0, top + 1, top // 5 + 1)]
    up = Axis(0, top * 1.1, "Veces a la derecha", ticks)
    heading = "Cada número de la izquierda, y sus veces a la derecha"
    seen_at = {left[at]: at for at in reversed(hits)}
    legend = [Key("Ya consultado", "strong"), Key("Por consultar", "muted")]
    also = thin(hits, MOST_FRAMES)
    for line in tally(scores, ("Línea", "Parecido"), 20, also):
        at, value = line.at, left[line.at]
        marks: list[Mark] = [
            Link(x, 0, x, n, "strong" if seen_at[x] <= at else "muted")
            for x, n in heights.items()
        ]
        marks.append(Point(value, times[at], "active"))
        plot = Plot(
            across, up, marks, legend, "Los que están en las dos listas"
        )
        rows = [_row([left[i], times[i], scores[i]], i, at) for i in line.near]
        found = count(times[at], "vez", "veces")
        verdict = f"sale {found}" if times[at] else "no sale"
        yield line.frame(
            f"El {number(value)} {verdict} a la derecha. "
            f"Van {number(line.total)}.",
            [plot, Table(["Izquierda", "Veces", "Aporta", ""], rows)],
            partial(_listed, heading, left, times),
            {"Veces": times[at]},
        )


def untangle(lists: Lists) -> Frames:
    """De las parejas del archivo a las ordenadas, deshaciendo cruces."""
    left, right = map(list, zip(*sorted(zip(*lists, strict=True)), strict=True))
    while True:
        total = sum(abs(a - b) for a, b in zip(left, right, strict=True))
        crossings = (
            (i, j)
            for i, j in combinations(range(len(left)), 2)
            if left[i] < left[j] and right[i] > right[j]
        )
        crossed = max(
            crossings, key=lambda c: right[c[0]] - right[c[1]], default=()
        )
        threads: list[Thread] = [
            (left[at], right[at], "active" if at in crossed else "plain")
            for at in range(len(left))
        ]
        news = "Ya no queda ningún cruce."
        if crossed:
            i, j = crossed
            news = f"Se cruzan los hilos del {left[i]} y del {left[j]}."
            right[i], right[j] = right[j], right[i]
        yield Frame(f"Distancia: {total}. {news}", [_threads(lists, threads)])
        if not crossed:
            return


def _scale(lists: Lists) -> Axis:
    low, high = min(map(min, lists)), max(map(max, lists))
    margin = max((high - low) / 16, 1)
    return Axis(low - margin, high + margin, "Número")


def _threads(lists: Lists, threads: Sequence[Thread]) -> Plot:
    marks: list[Mark] = [Link(a, 1, b, 0, role) for a, b, role in threads]
    sides: list[tuple[int, Role]] = [(1, "c1"), (0, "c2")]
    for numbers, (y, role) in zip(lists, sides, strict=True):
        marks += [
            Point(value, y, role, str(value) if value < 100 else "")
            for value in sorted(set(numbers))
        ]
    legend = [Key("Lista izquierda", "c1"), Key("Lista derecha", "c2")]
    return Plot(_scale(lists), Axis(-0.3, 1.3, ticks=()), marks, legend)


def _row(values: list[int], row: int, at: int) -> list[Cell]:
    """La última cifra no se enseña hasta que le llega el turno."""
    *known, last = map(number, values)
    if row == at:
        return [*known, Span(last, "active"), "◂"]
    return [*known, last if row < at else "", ""]


def _listed(heading: str, first: list[int], second: list[int]) -> str:
    pairs = zip(first, second, strict=True)
    return titled(heading, (f"{a}   {b}" for a, b in pairs))
