"""Paseos cortos que doblan la cuerda en cuanto la han tensado."""

import re
from random import Random

from pasoapaso.y2022.day09.program import Move
from pasoapaso.y2022.day09.solution import part2

LAYOUT = re.compile(r"([RLUD] 1?\d\n)+")


def fair(moves: list[Move], text: str) -> bool:
    """Todos miden de 1 a 19, y hasta la cuerda larga llega a mover la cola."""
    return (
        bool(LAYOUT.fullmatch(text + "\n"))
        and all(length for _, length in moves)
        and part2(moves) > 1
    )


def invent(rng: Random, level: int) -> str:
    """Con giros, marchas atrás y al menos un tirón de dos cifras."""
    lengths = [rng.randint(1, rng.choice([3, 12])) for _ in range(3 * level)]
    lengths.insert(rng.randint(0, level), rng.randint(12, 19))
    return "\n".join(f"{rng.choice('RLUD')} {length}" for length in lengths)
