"""Una simulación larga se dibuja con una muestra de sus pasos."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Basta para las entradas de verdad, y acota lo que cuestan las demás.
STEPS_PER_FRAME = 100

_scale = ContextVar("scale", default=1)


@contextmanager
def every_step() -> Iterator[None]:
    """Mientras dura, las escenas dan también los pasos que se saltarían."""
    token = _scale.set(STEPS_PER_FRAME)
    try:
        yield
    finally:
        _scale.reset(token)


def allowed(most: int) -> int:
    """Cuántos pasos dar: `most`, o muchos más si solo se quieren sus cifras."""
    return most * _scale.get()


def highlights(few: T, every: T) -> T:
    """Los pasos elegidos a mano, o `every` si solo se quieren sus cifras."""
    return few if _scale.get() == 1 else every


def budget(most: int, size: int, total: int = 6_000_000) -> int:
    """Cuántos fotogramas de `size` casillas caben en `total`: de 4 a `most`."""
    return max(4, min(most, total // size))


def thin(states: Iterable[T], most: int = 300) -> list[tuple[int, T]]:
    """Los estados que tendrán fotograma, con su número."""
    return spread(states, allowed(most))


def spread(states: Iterable[T], most: int) -> list[tuple[int, T]]:
    """Hasta `most` estados numerados, a saltos iguales, con los dos extremos.

    Los va descartando sobre la marcha: nunca están todos en memoria.
    """
    kept: list[tuple[int, T]] = []
    stride = 1
    for numbered in enumerate(states):
        if kept and kept[-1][0] % stride:
            kept.pop()  # Solo estaba por si era el último.
        if len(kept) >= most:
            kept, stride = kept[::2], stride * 2
        kept.append(numbered)
    return kept
