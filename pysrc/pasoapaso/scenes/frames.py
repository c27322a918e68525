"""Un fotograma: un momento del cálculo, con su frase y sus paneles."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pasoapaso.scenes.panels import Panel

Stats = Mapping[str, int | str]


class Frame(NamedTuple):
    """Lo que el lector ve en un paso."""

    caption: str
    panels: Sequence[Panel]
    stats: Stats | None = None  # Su fila en «Cifras».
    step: int | None = None  # Sin él, es el que sigue al del anterior.
    answer: int | str | None = None  # Lo lleva el último de cada parte.
    state: Callable[[], str] | None = None  # Entero, para «Copiar el estado».


Frames = Iterator[Frame]


def numbered(frames: Iterable[Frame]) -> Iterator[tuple[int, Frame]]:
    """Cada fotograma con el número de su paso."""
    step = -1
    for frame in frames:
        step = step + 1 if frame.step is None else frame.step
        yield step, frame
