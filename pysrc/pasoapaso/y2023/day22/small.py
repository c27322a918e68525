"""Pocos ladrillos en un solar estrecho, para que se estorben."""

from random import Random

from pasoapaso.y2023.day22.generate import as_text, scatter
from pasoapaso.y2023.day22.program import Brick


def fair(bricks: list[Brick], text: str) -> bool:
    """Hasta cinco cubos, en 10 × 10, con el extremo menor escrito primero."""
    return (
        len(bricks) > 1
        and text == as_text(bricks)
        and all(max(map(len, brick)) <= 5 for brick in bricks)
        and all(max(brick.xs.stop, brick.ys.stop) <= 10 for brick in bricks)
    )


def invent(rng: Random, level: int) -> str:
    """En tan poco sitio abundan los puentes y los apoyos compartidos."""
    amount = 2 + 2 * level
    return as_text(scatter(rng, amount, rng.choice([2, 3, 3, 4]), 2 * amount))
