"""Un fotograma: un momento del cálculo, con su frase y sus paneles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pasoapaso.scenes.panels import Cell, Grid, Panel, Span, Table


class Frame(NamedTuple):
    """Lo que el lector ve en un paso."""

    caption: str
    panels: Sequence[Panel]
    stats: Mapping[str, int | str] | None = None  # Su fila en «Cifras».
    step: int | None = None  # Su número antes de `thin`, si se usó.
    answer: int | str | None = None  # Lo lleva el último de cada parte.
    state: Callable[[], str] | None = None  # Si los paneles no bastan.

    def as_text(self) -> str:
        """El estado, como lo imprimiría el programa del lector."""
        if self.state:
            return self.state()
        drawn = "\n\n".join(filter(None, map(_panel_text, self.panels)))
        stats = (self.stats or {}).items()
        return drawn or "\n".join(f"{name}: {value}" for name, value in stats)


Frames = Iterator[Frame]


def _panel_text(panel: Panel) -> str:
    if isinstance(panel, Grid):
        return _grid_text(panel)
    if isinstance(panel, Table):
        return "\n".join("\t".join(map(_cell_text, row)) for row in panel.rows)
    return ""


def _grid_text(grid: Grid) -> str:
    symbols = {byte: key.symbol for byte, key in enumerate(grid.legend)}
    texts = grid.labels or [symbols.get(byte, "") for byte in grid.cells]
    room = max(map(len, texts))
    if not room:
        return ""
    gap = " " if room > 1 else ""
    return "\n".join(
        gap.join(text.rjust(room, " ") for text in texts[at : at + grid.width])
        for at in range(0, len(texts), grid.width)
    )


def _cell_text(cell: Cell) -> str:
    if isinstance(cell, list):
        return "".join(map(_cell_text, cell))
    return cell.text if isinstance(cell, Span) else cell
