"""El dado cuántico: los universos en la misma situación se cuentan juntos."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, product
from pathlib import Path

Starts = tuple[int, int]  # La casilla de salida de cada jugador.
Pawn = tuple[int, int]  # La casilla y los puntos de un jugador.


def parse(text: str) -> Starts:
    """El último número de cada línea."""
    first, second = (int(line.split()[-1]) for line in text.splitlines())
    return first, second


def advance(pawn: Pawn, steps: int) -> Pawn:
    """El jugador tras avanzar y anotarse la casilla en la que cae."""
    square, score = pawn
    square = (square + steps - 1) % 10 + 1
    return square, score + square


def part1(starts: Starts, goal: int = 1000) -> int:
    pawn, rival = (starts[0], 0), (starts[1], 0)
    die, rolls = cycle(range(1, 101)), 0
    while True:
        moved = advance(pawn, next(die) + next(die) + next(die))
        rolls += 3
        if moved[1] >= goal:
            return rival[1] * rolls
        pawn, rival = rival, moved


# De cuántas maneras sale cada suma con tres tiradas de 1, 2 o 3.
ROLLS = Counter(map(sum, product((1, 2, 3), repeat=3)))

Game = tuple[Pawn, Pawn]  # El que va a tirar y el que espera.


def turns(starts: Starts, target: int) -> Iterator[tuple[Counter[Game], int]]:
    """Tras cada turno, los universos de cada situación y las victorias."""
    games = Counter({((starts[0], 0), (starts[1], 0)): 1})
    while games:
        after, won = Counter[Game](), 0
        for (pawn, rival), universes in games.items():
            for steps, ways in ROLLS.items():
                moved = advance(pawn, steps)
                if moved[1] >= target:
                    won += universes * ways
                else:
                    after[rival, moved] += universes * ways
        games = after
        yield games, won


def part2(starts: Starts, target: int = 21) -> int:
    wins = [won for _, won in turns(starts, target)]
    return max(sum(wins[0::2]), sum(wins[1::2]))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    starts = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(starts))
    print("Parte 2:", part2(starts))
