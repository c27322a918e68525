"""Una simulación larga se dibuja con una muestra de sus pasos."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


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
