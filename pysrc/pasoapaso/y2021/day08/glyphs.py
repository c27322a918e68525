"""Cifras de siete segmentos, puestas en filas."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pasoapaso.scenes import Axis, Key, Label, Mark, Plot, Rect, Role

# Las esquinas de cada segmento, en una cifra de 46 de ancho y 78 de alto.
BOXES = {
    "a": (9, 0, 37, 11),
    "b": (-3, 9, 8, 37),
    "c": (38, 9, 49, 37),
    "d": (9, 33, 37, 44),
    "e": (-3, 40, 8, 68),
    "f": (38, 40, 49, 68),
    "g": (9, 66, 37, 77),
}
ACROSS, DOWN = 66, 108  # De una cifra a la siguiente.


class Glyph(NamedTuple):
    """Los segmentos encendidos, cada uno con su letra y su papel, y un pie."""

    lit: Mapping[str, tuple[str, Role]]
    caption: str
    framed: bool = False


def panel(
    rows: Sequence[Sequence[Glyph]], legend: Sequence[Key] = (), title: str = ""
) -> Plot:
    """Las filas de cifras, centradas."""
    longest = max(map(len, rows))
    marks = [
        mark
        for y, row in enumerate(rows)
        for x, glyph in enumerate(row)
        for mark in _marks(
            glyph, (2 * x + longest - len(row)) * ACROSS // 2, y * DOWN
        )
    ]
    width, height = longest * ACROSS, len(rows) * DOWN
    return Plot(
        Axis(2, width - 22, ticks=()),
        Axis(height - 18, 0, ticks=()),
        marks,
        legend,
        title,
        same_scale=True,
        aspect=400 / height,
    )


def _marks(glyph: Glyph, x: int, y: int) -> list[Mark]:
    marks: list[Mark] = [Label(x + 23, y + 90, glyph.caption)]
    for segment, (x1, y1, x2, y2) in BOXES.items():
        letter, role = glyph.lit.get(segment, ("", "empty"))
        marks.append(Rect(x + x1, y + y1, x + x2, y + y2, role, letter))
    if glyph.framed:
        marks.append(Rect(x - 8, y - 5, x + 54, y + 100, "ink", outline=True))
    return marks
