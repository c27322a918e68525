"""Dos casillas de salida distintas."""

from random import Random

from pasoapaso.y2021.day21.solution import SQUARES


def generate(rng: Random, size: int) -> str:
    """Una línea por jugador; `size` solo puede ser 2."""
    starts = rng.sample(range(1, SQUARES + 1), size)
    return "\n".join(
        f"Player {player} starting position: {start}"
        for player, start in enumerate(starts, start=1)
    )
