"""Una secuencia larga, partida en renglones como un texto."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pasoapaso.scenes import Explanation, Grid, Key, Role, window

Story = tuple[str, Iterable[int]]  # Un porqué, y los lugares que intervienen.


class Tape(NamedTuple):
    """Los lugares que se ven, de `width` en `width`."""

    shown: range
    width: int
    role: Role = "ink"  # El de los lugares que señala una `Story`.

    def grid(
        self,
        cells: Iterable[int],
        legend: Sequence[Key],
        why: Callable[[int], Story],
        title: str = "",
        labels: Sequence[str] = (),
    ) -> Grid:
        """Un byte por lugar; los que falten hasta el final quedan en blanco."""
        shown, width, role = self

        def explain(x: int, y: int) -> Explanation:
            text, places = why(shown[y * width + x])
            seen = (divmod(shown.index(p), width) for p in places if p in shown)
            return Explanation(text, [(x, y, role) for y, x in seen])

        data = bytes(cells).ljust(len(shown), b"\0")
        labels = labels and [*labels, *[""] * (len(shown) - len(labels))]
        return Grid(width, data, legend, title, labels=labels, explain=explain)


def tape(length: int, width: int, focus: int = 0, rows: int = 100) -> Tape:
    """Los `rows` renglones enteros que rodean al lugar `focus`."""
    width = min(width, length)
    near = window(-(-length // width), focus // width, rows)
    return Tape(range(near.start * width, near.stop * width), width)
