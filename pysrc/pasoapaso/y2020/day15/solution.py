"""De cada número solo importa el último turno en que se dijo.

Y como ninguna edad llega al total de turnos, esa memoria cabe en una tabla
reservada de antemano, en la que cada número es el índice de su casilla.
"""

from array import array
from collections.abc import MutableSequence

from pasoapaso import parsing, progress

Start = list[int]  # Los números iniciales.
# Por cada número, el último turno en que se dijo; 0 si nunca.
Memory = MutableSequence[int]

LARGEST_START = 1_000_000  # También ellos necesitan su casilla.
BATCH = 100_000  # Turnos entre dos avisos de avance.


def parse(text: str) -> Start:
    """Los números iniciales: una línea, con comas entre ellos."""
    line = parsing.single(parsing.lines(text), "los números iniciales")
    return line.integers(high=LARGEST_START)


def prepare(start: Start, turns: int) -> Memory:
    """La tabla, con todos los iniciales apuntados menos el último."""
    last_seen = array("I", [0]) * max(turns, max(start) + 1)
    for turn, number in enumerate(start[:-1], start=1):
        last_seen[number] = turn
    return last_seen


def advance(last_seen: Memory, number: int, turns: range) -> int:
    """El número que sigue a esos turnos, si en el primero se dijo `number`."""
    for turn in turns:
        before = last_seen[number]
        last_seen[number] = turn
        number = turn - before if before else 0
    return number


def play(start: Start, turns: int) -> int:
    """El número que se dice en el turno `turns`."""
    if turns <= len(start):
        return start[turns - 1]
    last_seen, number = prepare(start, turns), start[-1]
    for batch in progress.batches(range(len(start), turns), BATCH):
        number = advance(last_seen, number, batch)
    return number


def part1(start: Start, *, turns: int = 2020) -> int:
    """El último número de una partida corta."""
    return play(start, turns)


def part2(start: Start, *, turns: int = 30_000_000) -> int:
    """El último número de una partida larga."""
    return play(start, turns)
