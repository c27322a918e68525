"""Pocas partidas, con cantidades que rozan las de la bolsa."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.workshop.shrinking import renumbered
from pasoapaso.y2023.day02.generate import as_text, plant
from pasoapaso.y2023.day02.solution import Game, smallest_bag

HANDFUL = r"[1-9]\d? [a-z]+(, [1-9]\d? [a-z]+)*"
LAYOUT = re.compile(rf"Game [1-9]\d*: {HANDFUL}(; {HANDFUL})+")
LIMITS = 12, 13, 14


def fair(games: list[Game], text: str) -> bool:
    """Van numeradas desde el 1, y en todas salen los tres colores."""
    return all(map(LAYOUT.fullmatch, text.split("\n"))) and all(
        game.number == at
        and all(0 < n <= 20 for n in smallest_bag(game.handfuls))
        for at, game in enumerate(games, start=1)
    )


def invent(rng: Random, level: int) -> str:
    """En los niveles altos hay partidas con un número de dos cifras."""
    games = []
    for _ in range(level + 1):
        handfuls = plant(rng, (9, 9, 9), 2 if level < 6 else 1)
        edge, colour = [0, 0, 0], rng.randrange(3)
        edge[colour] = LIMITS[colour] + rng.choice([-1, 0, 0, 1])
        handfuls.append(tuple(edge))
        games.append(rng.sample(handfuls, len(handfuls)))
    return as_text(rng, games)


def smaller(text: str) -> Iterator[str]:
    """Con menos partidas, numeradas otra vez."""
    return renumbered(text, "Game {}")
