"""Unas pocas filas del centro del avión, con un solo asiento libre."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day05.generate import boarding_pass
from pasoapaso.y2020.day05.solution import Pass, seat

LETTERS, ROW = 10, 8
MIDDLE = range(128, 896)


def fair(passes: list[Pass], text: str) -> bool:
    """Asientos seguidos, salvo uno lejos de las puntas del avión.

    Hay gente en la fila de delante del hueco y en la de detrás.
    """
    if text != "\n".join(passes) or set(map(len, passes)) != {LETTERS}:
        return False
    taken = set(map(seat, passes))
    first, last = min(taken), max(taken)
    free = set(range(first, last)) - taken
    return (
        len(taken) == len(passes)
        and len(free) == 1
        and (gap := free.pop()) in MIDDLE
        and first // ROW < gap // ROW < last // ROW
    )


def invent(rng: Random, level: int) -> str:
    """El hueco cae en cualquier columna, y a veces donde cambian más letras."""
    gap = rng.choice([511, 512, 639, 640, *rng.sample(range(480, 768), 8)])
    start = gap - gap % ROW
    first = start - rng.randint(1, 2 * level + 4)
    last = start + ROW + rng.randint(0, 2 * level + 4)
    seats = [number for number in range(first, last + 1) if number != gap]
    rng.shuffle(seats)
    return "\n".join(boarding_pass(number, LETTERS) for number in seats)


def smaller(text: str) -> Iterator[str]:
    """Sin los asientos de una punta: quitar otros abriría más huecos."""
    passes = text.split("\n")
    ordered = sorted(passes, key=seat)
    amount = len(passes)
    while amount := amount // 2:
        for gone in set(ordered[:amount]), set(ordered[-amount:]):
            yield "\n".join(each for each in passes if each not in gone)
