"""El primer intento: casilla a casilla, y universo por universo."""

from itertools import product

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day21.solution import Starts


def part1(starts: Starts, *, goal: int = 1000) -> int:
    """La partida de prueba, sin usar un solo resto."""
    afford("Mover las fichas casilla a casilla", operations=200 * goal)
    squares, scores = list(starts), [0, 0]
    player = face = rolls = 0
    while max(scores) < goal:
        for _ in range(3):
            face = 1 if face == 100 else face + 1
            rolls += 1
            for _ in range(face):
                here = squares[player]
                squares[player] = 1 if here == 10 else here + 1
        scores[player] += squares[player]
        player = 1 - player
        progress.report(max(scores), goal)
    return scores[player] * rolls


def wins(
    square: int, needed: int, rival_square: int, rival_needed: int
) -> tuple[int, int]:
    """En cuántos universos gana el que va a tirar, y en cuántos su rival."""
    mine = theirs = 0
    for dice in product((1, 2, 3), repeat=3):
        landing = (square + sum(dice) - 1) % 10 + 1
        if landing >= needed:
            mine += 1
        else:
            lost, won = wins(
                rival_square, rival_needed, landing, needed - landing
            )
            mine, theirs = mine + won, theirs + lost
    return mine, theirs


def part2(starts: Starts, *, target: int = 21) -> int:
    """Visita todos los universos, si la meta está muy cerca."""
    # Con cada punto de meta, los universos se multiplican por cinco o así.
    afford("Visitar los universos uno por uno", operations=5 ** (target + 3))
    return max(wins(starts[0], target, starts[1], target))
