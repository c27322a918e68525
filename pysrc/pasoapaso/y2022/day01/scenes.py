"""Una barra por elfo, y un listón que sube con el último del podio."""

from functools import partial
from itertools import accumulate, pairwise

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Plot,
    Rect,
    Role,
    Table,
    thin,
    titled,
    window,
)
from pasoapaso.spanish import number
from pasoapaso.y2022.day01.solution import Bag, Podium, best, podiums

MOST_FRAMES = 70
MOST_BARS = 300
MOST_LABELLED = 12
MOST_NAMED = 6
LEGEND = [
    Key("En el podio", "strong"),
    Key("Descartado", "soft"),
    Key("Listón", "active"),
]


def part1(bags: list[Bag]) -> Frames:
    """Un podio de un solo puesto es un récord."""
    return _contest(bags, 1)


def part2(bags: list[Bag], *, places: int = 3) -> Frames:
    """Quien supera el listón echa al último del podio."""
    return _contest(bags, places)


def _contest(bags: list[Bag], places: int) -> Frames:
    answer, totals = best(bags, places), list(map(sum, bags))
    climbers = [
        elf
        for elf, podium in enumerate(podiums(totals, places))
        if (totals[elf], elf) in podium
    ]
    shown = {elf for _, elf in thin(range(len(bags)), MOST_FRAMES)}
    shown |= {elf for _, elf in thin(climbers, MOST_FRAMES)}
    climbs, bar = 0, 0
    for elf, podium in enumerate(podiums(totals, places)):
        has_climbed = (totals[elf], elf) in podium
        climbs += has_climbed
        if elf in shown:
            if elf < places:
                news = "hay sitio en el podio"
            elif has_climbed:
                news = f"echa del podio al que llevaba {number(bar)}"
            else:
                news = f"no supera el listón, que está en {number(bar)}"
            ranking = sorted(podium, reverse=True)
            held = sum(total for total, _ in podium)
            yield Frame(
                f"El elfo {elf + 1} lleva {number(totals[elf])}: {news}.",
                [_bars(bags, totals, elf, podium, places), _table(ranking)],
                {
                    "Elfo": elf + 1,
                    "Lleva": totals[elf],
                    "Subidas al podio": climbs,
                    "Suma del podio": held,
                },
                step=elf + 1,
                answer=answer if elf == len(bags) - 1 else None,
                state=partial(_so_far, totals, elf + 1),
            )
        bar = podium[0][0]


def _bars(
    bags: list[Bag], totals: list[int], now: int, podium: Podium, places: int
) -> Plot:
    near, top = window(len(bags), now, MOST_BARS), max(*totals, 1)
    is_few = len(bags) <= MOST_LABELLED
    leaders = {elf for _, elf in podium}
    marks: list[Mark] = []
    for elf in sorted(range(near.start, now + 1), key=leaders.__contains__):
        role: Role = "strong" if elf in leaders else "soft"
        x, reach = elf + 1, max(0.4, len(near) / 250 * (elf in leaders))
        pieces = bags[elf] if is_few and len(bags[elf]) < 20 else [totals[elf]]
        for low, high in pairwise(accumulate(pieces, initial=0)):
            gap = min(top / 120, high - low) if low else 0
            label = str(high - low) if is_few else ""
            marks.append(
                Rect(x - reach, low + gap, x + reach, high, role, label)
            )
    left, right = near.start + 0.4, near.stop + 0.6
    if len(podium) == places:
        marks.append(Link(left, podium[0][0], right, podium[0][0], "active"))
    ticks = [(elf + 1, str(elf + 1)) for elf in near] if is_few else None
    across, up = Axis(left, right, "Elfo", ticks), Axis(0, top, "Calorías")
    return Plot(across, up, marks, LEGEND, aspect=1.5)


def _table(ranking: Podium) -> Table:
    rows = [[f"Elfo {elf + 1}", number(total)] for total, elf in ranking]
    if len(rows) > MOST_NAMED:
        rows[MOST_NAMED - 2 : -1] = [["…", ""]]
    if len(rows) > 1:
        rows.append(["Suma", number(sum(total for total, _ in ranking))])
    return Table(["Podio", "Calorías"], rows)


def _so_far(totals: list[int], done: int) -> str:
    return titled("El total de cada elfo, en orden de llegada", totals[:done])
