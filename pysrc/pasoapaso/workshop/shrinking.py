"""Encoge un texto a base de quitarle trozos, mientras siga fallando."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

T = TypeVar("T")
Fails = Callable[[str], bool]
Smaller = Callable[[str], Iterable[str]]
# Cuántas piezas tiene un texto, y cómo queda sin las que van de una a otra.
Pieces = tuple[int, Callable[[int, int], str]]
Cutter = Callable[[str], Pieces]

MOST_LISTS = 12  # Con más líneas, aún no compensa mirar dentro de cada una.


def shrink(text: str, fails: Fails, smaller: Smaller) -> str:
    """El menor texto que falla. `smaller` propone los recortes del día."""
    before = None
    while text != before:
        before = text
        while better := next(_failing(text, smaller, fails), None):
            text = better
        for cutter in _cutters(text):
            text = _sweep(text, cutter, fails)
    return text


def fewer(items: list[T]) -> Iterator[list[T]]:
    """Para un `smaller`: sin una mitad, sin un cuarto… y sin un elemento."""
    size = len(items)
    while size := size // 2:
        for at in range(0, len(items), size):
            yield items[:at] + items[at + size :]


def renumbered(text: str, label: str) -> Iterator[str]:
    """Con menos líneas, que vuelven a empezar por `label`, su número y «:»."""
    for kept in fewer([line.partition(":")[2] for line in text.split("\n")]):
        numbered = enumerate(kept, 1)
        yield "\n".join(f"{label.format(n)}:{rest}" for n, rest in numbered)


def _failing(text: str, smaller: Smaller, fails: Fails) -> Iterator[str]:
    return (t for t in smaller(text) if len(t) < len(text) and fails(t))


def _cutters(text: str) -> Iterator[Cutter]:
    yield partial(_separated, "\n\n")
    yield _square
    yield partial(_separated, "\n")
    yield _columns
    for row in range(min(text.count("\n") + 1, MOST_LISTS)):
        yield partial(_items, ",", row)
        yield partial(_items, " ", row)
    yield partial(_items, "", 0)


def _sweep(text: str, cutter: Cutter, fails: Fails) -> str:
    """Prueba a quitar mitades, luego cuartos, y así hasta piezas sueltas."""
    total, without = cutter(text)
    size = total
    while size > 1:
        start, size = 0, (size + 1) // 2
        while start < total and size < total:
            rest = without(start, start + size)
            if len(rest) < len(text) and fails(rest):
                text = rest
                total, without = cutter(text)
            else:
                start += size
    return text


def _separated(separator: str, text: str) -> Pieces:
    pieces = text.split(separator) if separator else list(text)
    return len(pieces), lambda a, b: separator.join(pieces[:a] + pieces[b:])


def _items(separator: str, row: int, text: str) -> Pieces:
    lines = text.split("\n")
    total, without = _separated(separator, "".join(lines[row : row + 1]))
    above, below = lines[:row], lines[row + 1 :]
    return total, lambda a, b: "\n".join([*above, without(a, b), *below])


def _grid(text: str) -> tuple[str, list[str]]:
    """Lo que hay encima del último bloque y, si es un rectángulo, sus filas."""
    head, gap, block = text.rpartition("\n\n")
    rows = block.split("\n")
    is_grid = len(rows) > 1 and len(set(map(len, rows))) == 1
    return head + gap, rows if is_grid else [""]


def _columns(text: str) -> Pieces:
    head, rows = _grid(text)
    return len(
        rows[0]
    ), lambda a, b: head + "\n".join(row[:a] + row[b:] for row in rows)


def _square(text: str) -> Pieces:
    """Filas y columnas a la vez, para que un cuadrado lo siga siendo."""
    head, rows = _grid(text)
    return (
        len(rows) * (len(rows) == len(rows[0])),
        lambda a, b: (
            head + "\n".join(row[:a] + row[b:] for row in rows[:a] + rows[b:])
        ),
    )
