"""La rueda de la caja fuerte, desenrollada sobre la recta de los enteros."""

import sys
from itertools import accumulate, pairwise
from pathlib import Path


def parse(text: str) -> list[int]:
    """Los clics de cada giro: negativos si va hacia la izquierda."""
    signed = text.replace("L", "-").replace("R", "+")
    return [int(turn) for turn in signed.split()]


def stops(turns: list[int]) -> list[int]:
    """Dónde empieza la aguja y dónde la deja cada giro, sin dar la vuelta."""
    return list(accumulate(turns, initial=50))


def part1(turns: list[int]) -> int:
    return sum(stop % 100 == 0 for stop in stops(turns))


def zeros(start: int, end: int) -> int:
    """Los múltiplos de 100 del camino: `start` no cuenta, y `end` sí."""
    if end < start:
        start, end = -start, -end
    return end // 100 - start // 100


def part2(turns: list[int]) -> int:
    return sum(zeros(start, end) for start, end in pairwise(stops(turns)))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    turns = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(turns))
    print("Parte 2:", part2(turns))
