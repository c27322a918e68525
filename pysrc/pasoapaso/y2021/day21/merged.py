"""Los universos en la misma situación tienen el mismo futuro: van juntos."""

from collections import Counter
from collections.abc import Iterator

from pasoapaso.y2021.day21.solution import ROLLS, Pawn, Starts, advance, part1

__all__ = ["part1", "part2"]

Game = tuple[Pawn, Pawn]  # El que va a tirar y el que espera.


def turns(starts: Starts, target: int) -> Iterator[tuple[Counter[Game], int]]:
    """Tras cada turno, los universos de cada situación y las victorias."""
    games = Counter({((starts[0], 0), (starts[1], 0)): 1})
    while games:
        after: Counter[Game] = Counter()
        won = 0
        for (pawn, rival), universes in games.items():
            for steps, ways in ROLLS.items():
                moved = advance(pawn, steps)
                if moved[1] >= target:
                    won += universes * ways
                else:
                    after[rival, moved] += universes * ways
        games = after
        yield games, won


def part2(starts: Starts, *, target: int = 21) -> int:
    """En cuántos universos gana el jugador que gana en más."""
    wins = [0, 0]
    for done, (_, won) in enumerate(turns(starts, target)):
        wins[done % 2] += won
    return max(wins)
