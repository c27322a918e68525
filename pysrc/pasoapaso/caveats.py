"""Un cálculo dice algo junto a su respuesta; quien lo lanzó puede oírlo."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_heard: ContextVar[list[str] | None] = ContextVar("heard", default=None)


def warn(message: str) -> None:
    """Acompaña la respuesta con una frase completa, sin cambiarla."""
    heard = _heard.get()
    if heard is not None and message not in heard:
        heard.append(message)


@contextmanager
def collecting() -> Iterator[list[str]]:
    """Una lista que recoge, sin repetirlos, los avisos dados en el bloque."""
    heard: list[str] = []
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)
