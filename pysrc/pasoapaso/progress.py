"""Un cálculo largo cuenta por dónde va; quien lo lanzó decide si escucha."""

from collections.abc import Callable, Iterator, Sequence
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
    for done, item in enumerate(items):
        report(done, len(items))
        yield item


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    """Dentro del bloque, los avisos le llegan a `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
