"""Una simulación entrega todos sus estados; la respuesta sale del último."""

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def last(states: Iterable[T]) -> T:
    """El último estado. Recorre los anteriores sin guardarlos."""
    return deque(states, maxlen=1).pop()
