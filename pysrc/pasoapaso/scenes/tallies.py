"""Un cursor baja por las líneas, y lleva la cuenta de lo que aportan."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from pasoapaso.scenes import Frame, Panel, thin, window
from pasoapaso.scenes.frames import Stats


class Line(NamedTuple):
    """Una parada del cursor."""

    at: int
    total: int  # Hasta esta línea, incluida.
    near: range  # Las siete líneas que la rodean.
    columns: tuple[str, str]
    step: int
    answer: int | None

    def frame(
        self,
        caption: str,
        panels: Sequence[Panel],
        state: Callable[[], str] | None = None,
        stats: Stats | None = None,
    ) -> Frame:
        """Su fotograma, con `stats` entre el número de línea y el total."""
        counter, total = self.columns
        stats = {counter: self.at + 1, **(stats or {}), total: self.total}
        return Frame(caption, panels, stats, self.step, self.answer, state)


def tally(
    values: Iterable[int],
    columns: tuple[str, str] = ("Línea", "Suma"),
    most: int = 200,
    also: Iterable[tuple[int, int]] = (),
    first_step: int = 1,
) -> Iterator[Line]:
    """Hasta `most` líneas, más las de `also`, que es otra muestra de `thin`."""
    sums = list(accumulate(map(int, values)))
    for at in sorted({at for _, at in [*thin(range(len(sums)), most), *also]}):
        near = window(len(sums), at, 7)
        answer = sums[at] if at == len(sums) - 1 else None
        yield Line(at, sums[at], near, columns, first_step + at, answer)
