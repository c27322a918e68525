"""Un cálculo largo cuenta por dónde va; quien lo lanzó decide si escucha."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[float], None]  # Recibe la fracción hecha, de 0 a 1.

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(done: int, total: int) -> None:
    """Avisa de que van `done` unidades de trabajo de un total de `total`."""
    if listener := _listener.get():
        listener(min(done / total, 1.0) if total else 1.0)


def track(items: Sequence[T]) -> Iterator[T]:
    """Los mismos elementos, avisando del avance antes de cada uno."""
    return follow(items, len(items))


def follow(items: Iterable[T], total: int) -> Iterator[T]:
    """Como `track`, para un generador que va a dar unos `total` elementos."""
    for done, item in enumerate(items):
        report(done, total)
        yield item


def batches(turns: range, size: int) -> Iterator[range]:
    """Los turnos por tandas, para que un bucle caliente no tenga que avisar."""
    for done in range(0, len(turns), size):
        report(done, len(turns))
        yield turns[done : done + size]


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    """Dentro del bloque, los avisos le llegan a `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
