"""Una simulación larga se dibuja con una muestra de sus pasos."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def budget(most: int, size: int, total: int = 6_000_000) -> int:
    """Cuántos fotogramas de `size` casillas caben en `total`: de 4 a `most`."""
    return max(4, min(most, total // size))


def thin(states: Iterable[T], most: int = 300) -> list[tuple[int, T]]:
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
