"""Informes con un nivel de más al principio, al final o junto a su gemelo."""

import re
from random import Random

from pasoapaso.y2024.day02.generate import as_text, report
from pasoapaso.y2024.day02.program import Report

LINE = re.compile(r"[1-9]\d?( [1-9]\d?){4,7}")


def fair(reports: list[Report], text: str) -> bool:
    """De 5 a 8 niveles por informe, entre 1 y 99."""
    return all(map(LINE.fullmatch, text.split("\n")))


def invent(rng: Random, level: int) -> str:
    """Unos con un intruso, y otros sanos o con malos saltos."""
    return as_text(
        [
            report(rng, rng.randint(0, 2)) if at % 2 else _intruded(rng)
            for at in range(2 * level)
        ]
    )


def _intruded(rng: Random) -> Report:
    levels = report(rng, 0)[:7]
    at = rng.choice([0, 1, 2, len(levels) - 1, len(levels)])
    near = levels[min(at, len(levels) - 1)] + rng.randint(-5, 5)
    levels.insert(at, rng.choice([min(max(near, 1), 99), rng.choice(levels)]))
    return levels
