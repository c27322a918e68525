"""Sopas pequeñas, donde casi toda palabra toca un borde."""

from random import Random

from pasoapaso.y2024.day04.generate import generate
from pasoapaso.y2024.day04.solution import Soup, part1, part2


def fair(soup: Soup, text: str) -> bool:
    """Es cuadrada, solo tiene las cuatro letras, y hay algo que encontrar."""
    return (
        len(soup.rows) == len(soup.rows[0])
        and text == "\n".join(soup.rows)
        and set(text) == set("XMAS\n")
        and part1(soup) > 0
        and part2(soup) > 0
    )


def invent(rng: Random, level: int) -> str:
    """De 5 a 20 letras de lado; a veces, con mucho relleno al azar."""
    return generate(rng, 4 + max(level, level * level // 6), rng.choice([1, 8]))
