"""Dos circuitos con las mismas esquinas, sobre cuadrículas estiradas."""

from itertools import accumulate, pairwise
from random import Random

from pasoapaso.y2023.day18.program import Move
from pasoapaso.y2023.loops import Cell, crumple, square

LONGEST = 950_000  # Un color no puede pasar de 1 048 575.


def generate(rng: Random, size: int) -> str:
    """Un plano de `size` líneas, o de una más: siempre son pares."""
    return plant(rng, size + size % 2, LONGEST)


def plant(rng: Random, size: int, longest: int) -> str:
    """Un plano cuyos colores no esconden tramos de más de `longest` metros."""
    near = _moves(rng, _outline(rng, size), 2, 5)
    outline = _outline(rng, size)
    sides = pairwise(outline + outline[:1])
    gap = max(3, longest // max(abs(x - i + y - j) for (x, y), (i, j) in sides))
    return as_text(near, _moves(rng, outline, max(2, gap // 20), gap))


def _outline(rng: Random, size: int) -> list[Cell]:
    """Las `size` esquinas de una costa con golfos y, en ellos, calas."""
    loop = square(0, 1)
    while 3 * len(loop) < size:
        loop = _doubled(loop)
        room = (size - len(_turns(loop))) // 4
        loop = crumple(rng, loop, lambda _: True, min(room, len(loop) // 7))
    while missing := size - len(_turns(loop)):
        # Un bulto añade como mucho cuatro esquinas.
        bumpy = crumple(rng, loop, lambda _: True, max(1, missing // 4))
        if len(_turns(bumpy)) <= size:
            loop = bumpy
    turns = _turns(loop)[:: rng.choice([1, -1])]
    start = rng.randrange(size)
    return turns[start:] + turns[:start]


def _doubled(loop: list[Cell]) -> list[Cell]:
    return [
        cell
        for (x, y), (i, j) in pairwise(loop + loop[:1])
        for cell in [(2 * x, 2 * y), (x + i, y + j)]
    ]


def _turns(loop: list[Cell]) -> list[Cell]:
    trios = zip(loop[-1:] + loop, loop, loop[1:] + loop[:1], strict=False)
    return [cell for a, cell, b in trios if a[0] != b[0] and a[1] != b[1]]


def _moves(rng: Random, outline: list[Cell], low: int, high: int) -> list[Move]:
    """Los tramos, con las filas y las columnas separadas de `low` a `high`."""
    first, last = min(map(min, outline)), max(map(max, outline))
    xs, ys = (
        [*accumulate(rng.randint(low, high) for _ in range(first, last + 1))]
        for _ in "xy"
    )
    points = [(xs[x - first], ys[y - first]) for x, y in outline]
    return [
        ("LR"[x < i], abs(x - i)) if y == j else ("UD"[y < j], abs(y - j))
        for (x, y), (i, j) in pairwise(points + points[:1])
    ]


def as_text(near: list[Move], far: list[Move]) -> str:
    """El plano que tiene un circuito a la vista y otro en los colores."""
    return "\n".join(
        f"{way} {length} (#{metres:05x}{'RDLU'.index(heading)})"
        for (way, length), (heading, metres) in zip(near, far, strict=True)
    )
