"""Los universos iguales se cuentan juntos, y cada jugador, por separado.

Las fichas no se estorban: en cada turno, las victorias son las historias en
las que uno llega a la meta por las historias en las que el otro aún no.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle, product
from typing import NamedTuple

from pasoapaso import parsing

SQUARES = 10
SIDES = 100  # Las caras del dado de la parte 1.
# De cuántas maneras sale cada suma con tres tiradas de 1, 2 o 3.
ROLLS = Counter(map(sum, product((1, 2, 3), repeat=3)))

Starts = tuple[int, int]  # La casilla de salida de cada jugador.
Pawn = tuple[int, int]  # La casilla y los puntos de un jugador.
Histories = dict[Pawn, int]  # Cuántas series de tiradas lo dejan así.


def parse(text: str) -> Starts:
    """Las dos casillas de salida."""
    lines = parsing.lines(text)
    starts = [_start(line, player) for player, line in enumerate(lines[:2], 1)]
    if len(lines) < 2:
        raise lines[0].error("después de esta línea falta la del jugador 2.")
    if len(lines) > 2:
        raise lines[2].error("sobra esta línea: solo hay dos jugadores.")
    return starts[0], starts[1]


def _start(line: parsing.Line, player: int) -> int:
    opening = f"Player {player} starting position:"
    pattern = rf"(?i){opening}\s*(\d+)"
    [digits] = line.fields(pattern, f"«{opening}» y un número")
    if not 1 <= int(digits) <= SQUARES:
        raise line.error(
            f"la casilla {digits} no existe: van de la 1 a la {SQUARES}."
        )
    return int(digits)


def advance(pawn: Pawn, steps: int) -> Pawn:
    """El jugador tras avanzar y anotarse la casilla en la que cae."""
    square, score = pawn
    square = (square + steps - 1) % SQUARES + 1
    return square, score + square


def practice(starts: Starts, goal: int) -> Iterator[tuple[int, list[Pawn]]]:
    """Tras cada turno, lo que sumó el dado y cómo van los dos jugadores."""
    pawns = [(start, 0) for start in starts]
    die = cycle(range(1, SIDES + 1))
    for player in cycle((0, 1)):
        steps = next(die) + next(die) + next(die)
        pawns[player] = advance(pawns[player], steps)
        yield steps, pawns.copy()
        if pawns[player][1] >= goal:
            return


def part1(starts: Starts, *, goal: int = 1000) -> int:
    """Los puntos de quien pierde por las veces que se ha tirado el dado."""
    turns = list(practice(starts, goal))
    _, pawns = turns[-1]
    return min(score for _, score in pawns) * 3 * len(turns)


def play(histories: Histories, target: int) -> tuple[Histories, int]:
    """Un turno de un jugador: las historias que siguen y cuántas llegan."""
    going: Histories = defaultdict(int)
    arrived = 0
    for pawn, amount in histories.items():
        for steps, ways in ROLLS.items():
            moved = advance(pawn, steps)
            if moved[1] >= target:
                arrived += amount * ways
            else:
                going[moved] += amount * ways
    return going, arrived


class Turn(NamedTuple):
    """Lo que deja un turno con el dado cuántico."""

    player: int
    arrived: int  # Las historias suyas que acaban de llegar a la meta.
    behind: int  # Las del rival que todavía no han llegado.
    going: list[Histories]  # Las que le quedan a cada uno.


def duel(starts: Starts, target: int) -> Iterator[Turn]:
    """Los turnos, hasta que a uno de los dos no le quedan historias."""
    going = [{(start, 0): 1} for start in starts]
    for player in cycle((0, 1)):
        going[player], arrived = play(going[player], target)
        behind = sum(going[1 - player].values())
        yield Turn(player, arrived, behind, going.copy())
        if not going[player]:
            return


def part2(starts: Starts, *, target: int = 21) -> int:
    """En cuántos universos gana el jugador que gana en más."""
    wins = [0, 0]
    for turn in duel(starts, target):
        wins[turn.player] += turn.arrived * turn.behind
    return max(wins)
