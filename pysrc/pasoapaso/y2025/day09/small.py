"""Circuitos de pocas esquinas, con ranuras y con el mejor rectángulo dentro."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from pasoapaso.errors import InputError
from pasoapaso.y2025.day09.program import Tile, area, parse
from pasoapaso.y2025.day09.solution import part2

MOST_EXAMINED = 100


def fair(reds: list[Tile], text: str) -> bool:
    """Gira en cada baldosa, en el sentido de siempre, y no hay lados pegados.

    Como en el disco, el mayor rectángulo al que no entra ningún lado está
    dentro: muchos programas que aciertan no miran otra cosa.
    """
    sides = list(pairwise(reds + reds[:1]))
    is_upright = [a[0] == b[0] for a, b in sides]
    try:
        best = part2(reds) if len(reds) <= MOST_EXAMINED else None
    except InputError:
        return False
    return (
        len(reds) >= 6
        and min(map(min, reds)) > 0
        and all(a != b for a, b in sides)
        and all(a != b for a, b in pairwise(is_upright + is_upright[:1]))
        and _turn(reds) > 0
        and (best is None or (_is_spaced(reds) and best == _uncut(reds)))
    )


def _turn(reds: list[Tile]) -> int:
    """El doble del área encerrada, con el signo del sentido de la marcha."""
    return sum(a * d - b * c for (a, b), (c, d) in pairwise(reds + reds[:1]))


def _is_spaced(reds: list[Tile]) -> bool:
    axes = map(set, zip(*reds, strict=True))
    return all(value + 1 not in axis for axis in axes for value in axis)


def _uncut(reds: list[Tile]) -> int:
    """El área del mayor rectángulo en cuyo interior no entra ningún lado."""
    sides = [sorted(side) for side in pairwise(reds + reds[:1])]
    for a, b in sorted(combinations(reds, 2), key=lambda pair: -area(*pair)):
        (left, right), (top, bottom) = map(sorted, zip(a, b, strict=True))
        if not any(
            x1 < right and x2 > left and y1 < bottom and y2 > top
            for (x1, y1), (x2, y2) in sides
        ):
            return area(a, b)
    return 0


def invent(rng: Random, level: int) -> str:
    """Franjas apiladas, de anchos distintos; una suele ser una ranura."""
    strips = 3 + level // 2
    while True:
        ys = sorted(rng.sample(range(2, 8 * strips, 2), strips + 1))
        xs = sorted(rng.sample(range(2, 10 * strips, 2), 2 * strips))
        lefts = rng.sample(xs[:strips], strips)
        rights = rng.sample(xs[strips:], strips)
        if rng.random() < 0.7:
            lefts[rng.randrange(1, strips - 1)] = xs[strips] - 2
        down, up = (
            [(x, y) for at, x in enumerate(side) for y in ys[at : at + 2]]
            for side in (rights, lefts)
        )
        reds = down + up[::-1]
        if rng.random() < 0.3:
            reds = [(y, x) for x, y in reversed(reds)]
        start = rng.randrange(len(reds))
        reds = reds[start:] + reds[:start]
        if fair(reds, text := _as_text(reds)):
            return text


def smaller(text: str) -> Iterator[str]:
    """Con un peldaño menos, o con las coordenadas más juntas."""
    reds = parse(text)
    if not 6 <= len(reds) <= MOST_EXAMINED:
        return
    for at in range(len(reds)):
        first, second, third, *rest = reds[at:] + reds[:at]
        x, y = (a - b + c for a, b, c in zip(first, second, third, strict=True))
        yield _as_text([(x, y), *rest])
    xs, ys = (sorted(set(axis)) for axis in zip(*reds, strict=True))
    yield _as_text(
        [(2 * xs.index(x) + 1, 2 * ys.index(y) + 1) for x, y in reds]
    )


def _as_text(reds: list[Tile]) -> str:
    return "\n".join(f"{x},{y}" for x, y in reds)
