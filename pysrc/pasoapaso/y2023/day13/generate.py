"""Dibujos con dos espejos plantados, y una mancha que solo estropea uno."""

from itertools import product
from random import Random

from pasoapaso.y2023.day13.solution import (
    Mirror,
    Pattern,
    mirror_at,
    reflection,
    survey,
)


def generate(rng: Random, size: int) -> str:
    """`size` dibujos, de lados impares entre 7 y 17."""
    sides = range(7, 18, 2)
    return as_text([plant(rng, *rng.choices(sides, k=2)) for _ in range(size)])


def plant(rng: Random, width: int, height: int) -> Pattern:
    """Tiene justo una línea sin fallos, y justo una con uno."""
    blank = ["." * width] * height
    while True:
        lines = rng.sample(range(width + height - 2), 2)
        clean, dirty = (mirror_at(blank, line) for line in lines)
        ys = _kinds(height, [m for m in (clean, dirty) if m.is_horizontal])
        xs = _kinds(width, [m for m in (clean, dirty) if not m.is_horizontal])
        colours = [rng.choices(".#", k=width) for _ in range(height)]
        cells = [[colours[y][x] for x in xs] for y in ys]
        spots = [
            (x, y)
            for x, y in product(range(width), range(height))
            if reflection(blank, dirty, x, y)
            and not reflection(blank, clean, x, y)
        ]
        if spots:
            x, y = rng.choice(spots)
            cells[y][x] = "." if cells[y][x] == "#" else "#"
            faults = survey(rows := ["".join(row) for row in cells])
            if faults.count(0) == faults.count(1) == 1:
                return rows


def _kinds(length: int, mirrors: list[Mirror]) -> list[int]:
    """Un número por fila: el mismo para las que los espejos hacen iguales."""
    kinds = list(range(length))
    for _, before in mirrors:
        for a, b in zip(
            range(before)[::-1], range(before, length), strict=False
        ):
            kinds = [kinds[a] if kind == kinds[b] else kind for kind in kinds]
    return kinds


def as_text(patterns: list[Pattern]) -> str:
    """Con una línea en blanco entre cada dos."""
    return "\n\n".join(map("\n".join, patterns))
