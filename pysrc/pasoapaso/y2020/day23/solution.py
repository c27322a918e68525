"""Un círculo queda descrito por quién va detrás de cada taza.

Con esa tabla, encontrar una taza es indexar, y un movimiento cambia solo tres
casillas, haya nueve tazas o un millón.
"""

# En el bucle, tres comparaciones son más rápidas que buscar en una tupla.
# ruff: noqa: SIM109

from array import array
from collections.abc import Iterator, MutableSequence
from itertools import pairwise

from pasoapaso import parsing, progress
from pasoapaso.errors import InputError

Cup = int  # Una taza es su etiqueta, de 1 en adelante.
# En la casilla de cada taza, la que la sigue. La casilla 0 no se usa.
Ring = MutableSequence[Cup]

FEWEST_CUPS = 5  # La actual, las tres que se levantan y un destino.
BATCH = 50_000  # Movimientos entre dos avisos de avance.


def parse(text: str) -> list[Cup]:
    """Las tazas en su orden, si están todas desde la 1 y sin repetir."""
    line = parsing.single(parsing.lines(text), "las tazas")
    cups = [int(digit) for digit in line.only("123456789")]
    for at, cup in enumerate(cups):
        if cup in cups[:at]:
            raise line.error(f"la taza {cup} está repetida.", column=at + 1)
    if missing := set(range(1, max(cups))) - set(cups):
        raise line.error(
            f"falta la taza {min(missing)}. ¿Se ha cortado al copiarla?"
        )
    if len(cups) < FEWEST_CUPS:
        raise InputError(f"hacen falta al menos {FEWEST_CUPS} tazas.")
    return cups


def link(order: list[Cup], cups: int) -> Ring:
    """El círculo: las tazas de `order` y, detrás, las demás hasta `cups`."""
    after = array("I", range(1, cups + 2))
    # De las añadidas, solo hay que enlazar a mano la primera y la última.
    added = range(len(order) + 1, cups + 1)
    for cup, following in pairwise([*order, *added[:1]]):
        after[cup] = following
    after[cups if added else order[-1]] = order[0]
    return after


def advance(after: Ring, current: Cup, moves: int) -> Cup:
    """Hace esos movimientos en el círculo y devuelve la nueva taza actual."""
    highest = len(after) - 1
    for _ in range(moves):
        first = after[current]
        second = after[first]
        third = after[second]
        target = current - 1 or highest
        while target == first or target == second or target == third:
            target = target - 1 or highest
        following = after[third]
        after[current] = following
        after[third] = after[target]
        after[target] = first
        current = following
    return current


def play(order: list[Cup], cups: int, moves: int) -> Ring:
    """El círculo al acabar la partida."""
    after, current = link(order, cups), order[0]
    for batch in progress.batches(range(moves), BATCH):
        current = advance(after, current, len(batch))
    return after


def behind(after: Ring, start: Cup) -> Iterator[Cup]:
    """Las demás tazas, en el orden en que siguen a `start`."""
    cup = start
    while (cup := after[cup]) != start:
        yield cup


def part1(order: list[Cup], *, moves: int = 100) -> str:
    """Las etiquetas que quedan detrás de la taza 1."""
    after = play(order, len(order), moves)
    return "".join(map(str, behind(after, 1)))


def part2(
    order: list[Cup], *, cups: int = 1_000_000, moves: int = 10_000_000
) -> int:
    """El producto de las dos tazas que quedan detrás de la 1."""
    after = play(order, cups, moves)
    return after[1] * after[after[1]]
