"""Valles de pocas casillas, más anchos que altos."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2022.day24.generate import as_text, storm
from pasoapaso.y2022.day24.solution import Valley, is_drafty, part2


def fair(valley: Valley, text: str) -> bool:
    """Con los cuatro vientos, ninguno hacia una puerta, y se deja cruzar."""
    if not 3 <= valley.height < valley.width <= 200:
        return False
    if is_drafty(valley) or not all(valley.winds):
        return False
    return part2(valley) > 0


def invent(rng: Random, level: int) -> str:
    """Cuantas más ventiscas, más toca esperar y retroceder."""
    height = rng.randint(3, 3 + level // 3)
    width = height + rng.randint(1, 1 + level)
    return storm(rng, width, height, rng.uniform(0.5, 0.9))


def smaller(text: str) -> Iterator[str]:
    """Sin una columna, o sin una ventisca."""
    rows = [row[1:-1] for row in text.split("\n")[1:-1]]
    for x in range(len(rows[0]) if rows else 0):
        yield as_text([row[:x] + row[x + 1 :] for row in rows])
    for at, symbol in enumerate(text):
        if symbol in "><v^":
            yield f"{text[:at]}.{text[at + 1 :]}"
