"""Uno o dos códigos, que a menudo rozan el hueco."""

from random import Random

from pasoapaso.y2024.day21.generate import CODES


def fair(codes: list[str], text: str) -> bool:
    """Códigos distintos, de tres cifras distintas y sin cero delante."""
    is_tidy = text == "\n".join(dict.fromkeys(codes))
    return is_tidy and set(codes).issubset(CODES)


def invent(rng: Random, level: int) -> str:
    """La mitad de las veces, con un 0, que es vecino del hueco."""
    pool = rng.choice([CODES, [code for code in CODES if "0" in code]])
    return "\n".join(rng.sample(pool, 1 + level // 6))
