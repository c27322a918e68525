"""Los paneles que comparten las escenas del día."""

from collections.abc import Sequence
from itertools import groupby

from pasoapaso.scenes import (
    Axis,
    Grid,
    Key,
    Label,
    Plot,
    Ramp,
    Rect,
    Role,
    bars,
)
from pasoapaso.spanish import listing
from pasoapaso.y2021.day09.solution import OUTSIDE, Floor

MOST_LABELLED = 24
MOST_BARS = 12


def cells_of(floor: Floor) -> list[int]:
    """Las casillas del mapa, en el orden en que se leen."""
    return [at for at, height in enumerate(floor.heights) if height < OUTSIDE]


def is_small(floor: Floor) -> bool:
    """Si las alturas caben escritas en sus casillas."""
    rows = len(floor.heights) // floor.stride - 2
    return max(floor.stride - 1, rows) <= MOST_LABELLED


def grid(
    floor: Floor,
    canvas: bytes | bytearray,
    legend: Sequence[Key],
    ramp: Ramp | None = None,
) -> Grid:
    """El lienzo, que tiene un byte por altura de `floor`, sin el borde."""
    width = floor.stride - 1
    starts = range(floor.stride, len(canvas) - floor.stride, floor.stride)
    cells = b"".join(canvas[at : at + width] for at in starts)
    shown = cells_of(floor) if is_small(floor) else []
    labels = [str(floor.heights[cell]) for cell in shown]
    return Grid(width, cells, legend, ramp=ramp, labels=labels)


def tally(found: list[int], top: int) -> Plot:
    """Cuántos puntos bajos van de cada altura."""
    ticks = [(float(height), str(height)) for height in range(len(found))]
    return Plot(
        Axis(-0.6, len(found) - 0.4, "Altura", ticks),
        Axis(0, max(top, 1) * 1.15, "Puntos bajos"),
        bars(found, ["c5"] * len(found), [str(n or "") for n in found]),
        aspect=1.7,
    )


def podium(sizes: list[int], poured: int, is_over: bool = False) -> Plot:
    """Una columna por zona, de mayor a menor, con el agua que lleva."""
    levels = [min(size, poured) for size in sizes]
    winners = levels[:3] if is_over else []
    roles: list[Role] = ["pending" if n > poured else "strong" for n in sizes]
    roles[: len(winners)] = ["active"] * len(winners)
    if len(sizes) <= MOST_BARS:
        marks = bars(levels, roles, [str(level) for level in levels])
    else:
        marks, left = [], -0.5
        # Las columnas iguales van seguidas, y se dibujan de una pieza.
        for (level, role), run in groupby(zip(levels, roles, strict=True)):
            right = left + len(list(run))
            marks.append(Rect(left, 0, right, level, role))
            left = right
        if winners:
            marks.append(Label(2.5, winners[0], listing(winners), "right"))
    return Plot(
        Axis(-0.6, len(sizes), "Las zonas, de mayor a menor", ticks=()),
        Axis(0, max(sizes, default=1) * 1.15, "Casillas mojadas"),
        marks,
        aspect=1.7,
    )
