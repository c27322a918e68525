"""Dos o tres carreras, con récords que alguna carga iguala o casi."""

import re
from random import Random

from pasoapaso.y2023.day06.generate import as_text
from pasoapaso.y2023.day06.solution import Race, Sheet, ways


def fair(sheet: Sheet, text: str) -> bool:
    """En todas, y en la larga, ganan varias cargas y pierden otras varias."""
    return (
        2 <= len(sheet.races) <= 4
        and bool(
            re.fullmatch(r"Time:( +[1-9]\d)+\nDistance:( +[1-9]\d+)+", text)
        )
        and all(
            1 < ways(*race) < race.time - 1
            for race in [*sheet.races, sheet.joined]
        )
    )


def invent(rng: Random, level: int) -> str:
    """Cada récord es la distancia de una carga, o se le queda a uno."""
    races = []
    for _ in range(2 + level // 6):
        time = rng.randint(12, 12 + 8 * level)
        hold = rng.randint(2, time // 2 - 3)
        races.append(
            Race(time, hold * (time - hold) + rng.choice([-1, 0, 0, 1]))
        )
    return as_text(races)
