"""Uno o pocos dibujos pequeños, con sus dos espejos."""

from random import Random

from pasoapaso.y2023.day13.generate import as_text, plant
from pasoapaso.y2023.day13.solution import Pattern, survey


def fair(patterns: list[Pattern], text: str) -> bool:
    """Lados impares, y una sola línea que valga para cada parte."""
    sides = {side for rows in patterns for side in (len(rows), len(rows[0]))}
    return (
        sides <= set(range(5, 18, 2))
        and text == as_text(patterns)
        and all(f.count(0) == f.count(1) == 1 for f in map(survey, patterns))
    )


def invent(rng: Random, level: int) -> str:
    """Cuanto más pequeños, más a menudo cae un espejo junto al borde."""
    sides = range(5, 8 + level // 2, 2)
    amount = 1 + level // 4
    return as_text(
        [plant(rng, *rng.choices(sides, k=2)) for _ in range(amount)]
    )
