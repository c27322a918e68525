"""Dos dedos que se acercan, y las parejas que se ahorran por el camino."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Rect,
    Role,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day01 import solution
from pasoapaso.y2020.day01.solution import Expenses, anchors, squeeze

MOST_BARS = 50
MOST_LABELLED = 8
BARS = [
    Key("Descartado", "muted"),
    Key("Candidato", "soft"),
    Key("Dedo izquierdo", "c1"),
    Key("Dedo derecho", "active"),
]
FIXED = Key("Fijo", "ink")
SUMS = [
    Key("", "empty"),
    Key("Por decidir", "soft"),
    Key("Descartada sin sumar", "muted", "×"),
    Key("Sumada", "active"),
    Key("Encontrada", "good"),
]


class Attempt(NamedTuple):
    """Las posiciones de los gastos que se suman en un paso."""

    low: int
    high: int
    anchor: int | None = None

    def terms(self, ordered: Expenses) -> list[int]:
        """Los sumandos, de menor a mayor."""
        places = self.anchor, self.low, self.high
        return [ordered[at] for at in places if at is not None]


def part1(expenses: Expenses, *, target: int = 2020) -> Frames:
    """Los dos dedos, hasta que dan con la pareja."""
    ordered = sorted(expenses)
    attempts = (Attempt(*fingers) for fingers in squeeze(ordered, target))
    for frame in _search(ordered, attempts, target):
        yield frame
    yield _ending(frame, solution.part1(expenses, target=target))


def part2(expenses: Expenses, *, target: int = 2020) -> Frames:
    """Lo mismo, una vez por cada gasto que se queda fijo."""
    ordered = sorted(expenses)
    steps = len(anchors(ordered, target)) * len(ordered)
    afford("Dibujar esta búsqueda", operations=20 * steps)
    attempts = (
        Attempt(at + 1 + low, at + 1 + high, at)
        for at in anchors(ordered, target)
        for low, high in squeeze(ordered[at + 1 :], target - ordered[at])
    )
    for frame in _search(ordered, attempts, target):
        yield frame
    yield _ending(frame, solution.part2(expenses, target=target))


def sums(expenses: Expenses, *, target: int = 2020) -> Frames:
    """La tabla de todas las parejas: para listas cortas."""
    ordered = sorted(expenses)
    attempts = (Attempt(*fingers) for fingers in squeeze(ordered, target))
    walk = list(_until_found(ordered, attempts, target))
    size = len(ordered) - 1
    places = [Attempt(y, x + 1) for y in range(size) for x in range(size)]
    for done, now in enumerate(walk, start=1):
        fates = bytes(_fate(ordered, target, walk[:done], at) for at in places)
        grid = Grid(
            size,
            fates,
            SUMS,
            labels=[
                str(sum(at.terms(ordered))) if fate > 2 else SUMS[fate].symbol
                for at, fate in zip(places, fates, strict=True)
            ],
            columns=[str(amount) for amount in ordered[1:]],
            rows=[str(amount) for amount in ordered[:-1]],
            explain=partial(_why, ordered, target),
        )
        yield Frame(_verdict(now.terms(ordered), target), [grid])


def _until_found(
    ordered: Expenses, attempts: Iterator[Attempt], target: int
) -> Iterator[Attempt]:
    for attempt in attempts:
        yield attempt
        if sum(attempt.terms(ordered)) == target:
            return


def _search(
    ordered: Expenses, attempts: Iterator[Attempt], target: int
) -> Frames:
    shown = thin(_until_found(ordered, attempts, target), 150)
    totals = [sum(attempt.terms(ordered)) for _, attempt in shown]
    top = max(target, ordered[-1], *totals)
    yield Frame(
        f"{count(len(ordered), 'gasto')}, de menor a mayor.",
        [_bars(ordered, None, target, top)],
        stats={"Intento": 0},
        step=0,
        state=partial(titled, "Gastos, de menor a mayor", ordered),
    )
    for done, attempt in shown:
        terms = attempt.terms(ordered)
        yield Frame(
            _verdict(terms, target),
            [_bars(ordered, attempt, target, top)],
            stats={
                "Intento": done + 1,
                "Menor": terms[-2],
                "Mayor": terms[-1],
                "Suma": sum(terms),
            },
            step=done + 1,
            state=partial(_candidates, ordered, attempt),
        )


def _ending(found: Frame, product: int) -> Frame:
    caption = f"{found.caption} Su producto es {number(product)}."
    return found._replace(caption=caption, answer=product)


def _verdict(terms: list[int], target: int) -> str:
    total = sum(terms)
    addition = f"{' + '.join(map(number, terms))} = {number(total)}"
    if total > target:
        return f"{addition}. Se pasa: fuera el {number(terms[-1])}."
    if total < target:
        return f"{addition}. No llega: fuera el {number(terms[-2])}."
    return f"{addition}. ¡Justo!"


def _bars(
    ordered: Expenses, now: Attempt | None, target: int, top: int
) -> Plot:
    """Los gastos y, a su derecha, los sumandos apilados contra el objetivo."""
    size = len(ordered)
    stride = -(-size // MOST_BARS)
    low, high, anchor = now or (0, size, None)
    picks: list[tuple[int | None, Role]] = [
        (anchor, "ink"),
        (low, "c1"),
        (high, "active"),
    ]
    picked = {at: role for at, role in picks if now and at is not None}
    half, pile, room = 0.4 * stride, 1.12 * size, 0.06 * size
    marks: list[Mark] = [Link(-stride, target, pile + room, target, "muted")]
    for at in [*range(0, size, stride), *picked]:
        role = picked.get(at, "soft" if low <= at <= high else "muted")
        marks.append(Rect(at - half, 0, at + half, ordered[at], role))
    if size <= MOST_LABELLED:
        marks += [Label(x, y, str(y), "above") for x, y in enumerate(ordered)]
    total = 0
    for at, role in picked.items():
        floor, total = total, total + ordered[at]
        marks.append(Rect(pile - room, floor, pile + room, total, role))
    sample = f" (uno de cada {stride})" if stride > 1 else ""
    return Plot(
        Axis(-stride, pile + 1.5 * room, "", [(pile, "Suma")]),
        Axis(0, 1.08 * max(top, 1), "", [(0, "0"), (target, number(target))]),
        marks,
        BARS if anchor is None else [*BARS, FIXED],
        f"Gastos en orden{sample}",
        aspect=1.5,
    )


def _fate(
    ordered: Expenses, target: int, walk: list[Attempt], pair: Attempt
) -> int:
    """El lugar de la pareja en `SUMS`."""
    if pair.low >= pair.high:
        return 0
    if pair in walk:
        return 4 if sum(pair.terms(ordered)) == target else 3
    low, high, _ = walk[-1]
    total = ordered[low] + ordered[high]
    low, high = low + (total < target), high - (total > target)
    return 1 if low <= pair.low and pair.high <= high else 2


def _why(ordered: Expenses, target: int, x: int, y: int) -> Explanation:
    if y > x:
        return Explanation("Cada pareja sale una sola vez, en la otra mitad.")
    total = ordered[y] + ordered[x + 1]
    addition = f"{ordered[y]} + {ordered[x + 1]} = {total}"
    if total > target:
        return Explanation(
            f"{addition}. Se pasa, y las de debajo son aún mayores.",
            [(x, below, "ink") for below in range(y + 1, x + 1)],
        )
    if total < target:
        return Explanation(
            f"{addition}. No llega, y las de su izquierda son aún menores.",
            [(left, y, "ink") for left in range(y, x)],
        )
    return Explanation(f"{addition}: es la pareja que buscamos.")


def _candidates(ordered: Expenses, now: Attempt) -> str:
    heading = "Gastos que quedan, de un dedo al otro"
    if now.anchor is not None:
        heading += f", con el {ordered[now.anchor]} fijo"
    return titled(heading, ordered[now.low : now.high + 1])
