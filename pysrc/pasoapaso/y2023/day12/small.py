"""Pocas filas y cortas, con averiados en las puntas y grupos muy justos."""

from random import Random

from pasoapaso.y2023.day12.generate import as_text, plant
from pasoapaso.y2023.day12.solution import Row, arrangements


def fair(rows: list[Row], text: str) -> bool:
    """Todas con alguna duda, de dos a seis grupos y alguna solución."""
    return text == as_text(rows) and all(
        "?" in springs
        and len(springs) <= 20
        and 2 <= len(groups) <= 6
        and arrangements((springs, groups))
        for springs, groups in rows
    )


def invent(rng: Random, level: int) -> str:
    """Las filas se alargan con el nivel, hasta dar grupos de dos cifras."""
    lengths = (rng.randint(3 + level, 4 + level * 8 // 5) for _ in range(3))
    rows = [plant(rng, length) for length in lengths]
    return as_text(rows[: rng.randint(1, 3)])
