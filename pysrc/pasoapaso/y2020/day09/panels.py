"""Los números como barras, y la suma de un tramo como una regla graduada."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from pasoapaso.scenes import (
    Axis,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Rect,
    Role,
    bars,
)
from pasoapaso.spanish import number
from pasoapaso.y2020.day09.solution import Stretch

MOST_LABELLED = 14
MOST_PIECES = 30
GAUGE = 1.5  # Hasta cuántas veces el objetivo llega la regla.
FRAMED = {"soft", "strong", "c1", "c2"}


def skyline(
    numbers: list[int],
    shown: range,
    roles: Mapping[int, Role],
    legend: list[Key],
    addend: int = 0,
) -> Plot:
    """Una barra por número, a escala de la mayor, y un marco en la ventana.

    Con `addend`, la barra activa se dibuja como una suma que empieza por él.
    """
    values = [numbers[at] for at in shown]
    top = max(*values, 1)
    small = len(shown) <= MOST_LABELLED and top < 1000
    marks = bars(
        [value / top for value in values],
        [roles.get(at, "muted") for at in shown],
        [str(value) for value in values] if small else [],
    )
    framed = [at - shown.start for at in shown if roles.get(at) in FRAMED]
    if framed:
        left, right = framed[0] - 0.5, framed[-1] + 0.5
        marks.append(Rect(left, -0.03, right, 1.17, "ink", outline=True))
    if addend and framed:
        x = framed[-1] + 1
        cut, height = addend / top, values[x] / top
        marks.append(Rect(x - 0.4, 0, x + 0.4, cut, "c1"))
        marks.append(Rect(x - 0.4, cut, x + 0.4, height, "c2"))
    stride = 1 if small else max(1, len(shown) // 4)
    ticks = [(x, str(shown[x] + 1)) for x in range(0, len(shown), stride)]
    return Plot(
        Axis(-0.6, len(shown) - 0.4, "Línea", ticks),
        Axis(-0.03, 1.2, ticks=()),
        marks,
        legend,
        "" if small else f"La barra más alta vale {number(top)}",
        aspect=2,
    )


def gauge(numbers: list[int], stretch: Stretch, target: int) -> Plot:
    """Los números del tramo, uno tras otro, frente al objetivo."""
    start, end, total = stretch
    recent = max(start, end - MOST_PIECES)
    pieces = numbers[recent:end]
    edges = accumulate(pieces, initial=total - sum(pieces))
    cuts = [min(edge / max(target, 1), GAUGE) for edge in edges]
    marks: list[Mark] = [Rect(0, 0, cuts[0], 1, "soft")]
    for at, (left, right) in enumerate(pairwise(cuts), start=recent):
        role: Role = "strong" if at % 2 else "soft"
        marks.append(Rect(left, 0, right, 1, role, str(numbers[at])))
    marks.append(Link(1, -0.2, 1, 1.2, "ink"))
    marks.append(Label(1, 1.2, f"Objetivo: {number(target)}", "above"))
    return Plot(
        Axis(0, GAUGE, ticks=()),
        Axis(-0.2, 1.7, ticks=()),
        marks,
        title=f"El tramo suma {number(total)}",
        aspect=4.5,
    )
