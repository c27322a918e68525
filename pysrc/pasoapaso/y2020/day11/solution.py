"""La sala entera es un solo entero, con un bit por casilla.

Desplazarlo mueve a todos los pasajeros a la vez, y unas pocas operaciones de
bits cuentan los vecinos de todos los asientos.
"""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, Tally, at_least, full_adder, pack
from pasoapaso.errors import NoSolution
from pasoapaso.limits import OPERATIONS_PER_MINUTE, PATIENCE, Meter


class Room(NamedTuple):
    """El plano de la sala: sus filas, hechas de «.», «L» y «#»."""

    rows: list[str]

    @property
    def stride(self) -> int:
        """Los bits que ocupa una fila: uno por casilla y otro de pared."""
        return len(self.rows[0]) + 1

    def board(self, symbols: str) -> Board:
        """Las casillas que tienen alguno de esos símbolos."""
        return pack("|".join(self.rows), symbols)


def parse(text: str) -> Room:
    """La sala, si el texto es un rectángulo de suelo y asientos."""
    return Room(parsing.grid(parsing.lines(text), ".L#"))


# Un salto: cuántos bits mide y desde dónde se puede dar, de ida y de vuelta.
Jump = tuple[int, Board, Board]
# Un eje: cuántos bits separan dos casillas contiguas, y sus saltos.
Axis = tuple[int, list[Jump]]


def jumps(floor: Board, step: int) -> Iterator[Jump]:
    """Saltos de 1, 2, 4… casillas, mientras quede tanto suelo seguido."""
    runway, distance = floor, step
    while runway:
        yield distance, runway, runway << (distance - step)
        runway &= runway >> distance
        distance *= 2


def axes(room: Room, see_through: Board) -> list[Axis]:
    """La fila, la columna y las dos diagonales, cada una con sus saltos."""
    steps = 1, room.stride - 1, room.stride, room.stride + 1
    return [(step, list(jumps(see_through, step))) for step in steps]


def look(occupied: Board, sight: list[Axis]) -> list[Board]:
    """Por cada dirección, las casillas desde las que se ve a alguien."""
    views: list[Board] = []
    for step, leaps in sight:
        forth, back = occupied << step, occupied >> step
        for distance, runway, _ in leaps:
            if not (sliding := forth & runway):
                break
            forth ^= sliding << distance
        for distance, _, runway in leaps:
            if not (sliding := back & runway):
                break
            back ^= sliding >> distance
        views += forth, back
    return views


def count(views: list[Board]) -> Tally:
    """En cuántas de las ocho direcciones ve a alguien cada casilla."""
    a, b, c, d, e, f, g, h = views
    ones, first = full_adder(a, b, c)
    ones, second = full_adder(ones, d, e)
    ones, third = full_adder(ones, f, g)
    twos, fours = full_adder(first, second, third)
    carry = ones & h
    last_carry = twos & carry
    return [ones ^ h, twos ^ carry, fours ^ last_carry, fours & last_carry]


def patient(people: Board, sight: list[Axis], tolerance: int) -> Board:
    """De esas personas, las que no ven a tantas otras como para irse."""
    return people ^ (people & at_least(count(look(people, sight)), tolerance))


def unseen(seats: Board, people: Board, sight: list[Axis]) -> Board:
    """De esos asientos, los que no ven a ninguna de esas personas."""
    return seats and seats ^ (seats & reduce(or_, look(people, sight)))


def rounds(room: Room, sight: list[Axis], tolerance: int) -> Iterator[Board]:
    """Los asientos ocupados en cada ronda, hasta que la sala se repite."""
    undecided, newcomers, settled = room.board("L#"), room.board("#"), 0
    recent: deque[Board] = deque(maxlen=2)
    while (occupied := settled | newcomers) not in recent:
        yield occupied
        recent.append(occupied)
        if newcomers:
            # Quien aguanta ya no se irá, y quien lo vea ya no podrá sentarse.
            stay = patient(newcomers, sight, tolerance)
            newcomers = unseen(undecided ^ newcomers, newcomers, sight)
            undecided = unseen(undecided ^ stay, stay, sight)
            settled |= stay
        else:
            newcomers = undecided
    yield occupied


def settle(room: Room, sight: list[Axis], tolerance: int) -> int:
    """Cuántos asientos quedan ocupados cuando ya nadie se mueve."""
    before, last = deque(metered(room, rounds(room, sight, tolerance)), 2)
    if before != last:
        raise NoSolution(
            "La sala no se calma nunca: alterna para siempre entre dos estados."
        )
    return last.bit_count()


def effort(room: Room) -> tuple[int, int]:
    """Lo que cuesta cada ronda, y cuántas bastan casi siempre."""
    height, width = len(room.rows), room.stride
    # Una sala vacía se calma en unas tantas rondas como mide de lado.
    return 1 + height * width // 20, 2 * min(height, width)


def metered(room: Room, states: Iterator[Board]) -> Iterator[Board]:
    """Los mismos estados, mientras no sean muchos más de lo normal."""
    each, enough = effort(room)
    return Meter(
        "la sala sigue cambiando tras muchas más rondas de lo normal, y ahí "
        "lo dejamos.",
        budget=min(each * enough + PATIENCE, OPERATIONS_PER_MINUTE),
        usual=each * enough * 2 // 3,
    ).watch(states, each)


def part1(room: Room, *, tolerance: int = 4) -> int:
    """Los ocupados al final, si cada cual mira las casillas de al lado."""
    return settle(room, axes(room, see_through=0), tolerance)


def part2(room: Room, *, tolerance: int = 5) -> int:
    """Los ocupados al final, si la vista pasa por encima del suelo."""
    return settle(room, axes(room, see_through=room.board(".")), tolerance)
