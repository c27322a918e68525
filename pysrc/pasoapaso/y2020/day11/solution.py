"""La sala entera es un solo entero, con un bit por casilla.

Desplazarlo mueve a todos los pasajeros a la vez, y unas pocas operaciones de
bits cuentan los vecinos de todos los asientos.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, at_least, full_adder, pack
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


# Por casilla, a cuántos ve: una dirección suelta, y la suma de las otras siete.
Crowd = list[Board]


class Sight(NamedTuple):
    """Una forma de mirar: dos preguntas sobre un tablero de personas."""

    crowd: Callable[[Board], Crowd]  # ¿A cuántas ve cada asiento?
    anyone: Callable[[Board], Board]  # ¿Qué asientos ven o tienen a alguna?


def nearby(room: Room) -> Sight:
    """La mirada de la parte 1, que solo llega a las casillas de al lado."""
    stride = room.stride

    def crowd(people: Board) -> Crowd:
        left, right = people << 1, people >> 1
        ones, twos = full_adder(left, people, right)
        ones, carry = full_adder(ones << stride, right, ones >> stride)
        twos, fours = full_adder(twos << stride, carry, twos >> stride)
        return [left, ones, twos, fours]

    def anyone(people: Board) -> Board:
        trio = people << 1 | people | people >> 1
        return trio << stride | trio | trio >> stride

    return Sight(crowd, anyone)


# Un salto: cuántos bits mide y desde qué casillas se puede dar.
Jump = tuple[int, Board]
# Un eje: los bits entre dos casillas contiguas, y sus saltos de ida y vuelta.
Axis = tuple[int, list[Jump], list[Jump]]


def axis(floor: Board, step: int) -> Axis:
    """Saltos de 1, 2, 4… casillas, mientras quede tanto suelo seguido."""
    forth, back = [], []
    runway, distance = floor, step
    while runway:
        forth.append((distance, runway))
        back.append((distance, runway << (distance - step)))
        runway &= runway >> distance
        distance *= 2
    return step, forth, back


def axes(room: Room, floor: Board) -> list[Axis]:
    """La fila, la columna y las dos diagonales."""
    steps = 1, room.stride - 1, room.stride, room.stride + 1
    return [axis(floor, step) for step in steps]


def look(people: Board, lines: list[Axis]) -> list[Board]:
    """Por cada dirección, las casillas desde las que se ve a alguien."""
    views: list[Board] = []
    for step, jumps_forth, jumps_back in lines:
        forth, back = people << step, people >> step
        for distance, runway in jumps_forth:
            if not (sliding := forth & runway):
                break
            forth ^= sliding << distance
        for distance, runway in jumps_back:
            if not (sliding := back & runway):
                break
            back ^= sliding >> distance
        views += forth, back
    return views


def count(views: list[Board]) -> Crowd:
    """En cuántas de las ocho direcciones ve a alguien cada casilla."""
    a, b, c, d, e, f, g, h = views
    ones, first = full_adder(a, b, c)
    ones, second = full_adder(ones, d, e)
    ones, third = full_adder(ones, f, g)
    twos, fours = full_adder(first, second, third)
    return [h, ones, twos, fours]


def distant(room: Room) -> Sight:
    """La mirada de la parte 2, que pasa por encima del suelo."""
    floor = room.board(".")
    (step, _, jumps_back), *others = axes(room, floor)
    lines = [(step, [], jumps_back), *others]

    def views(people: Board) -> list[Board]:
        found = look(people, lines)
        found[0] += floor  # Hacia la derecha no hay saltos: basta una suma.
        return found

    return Sight(
        crowd=lambda people: count(views(people)),
        anyone=lambda people: reduce(or_, views(people), people),
    )


def patient(people: Board, crowd: Crowd, tolerance: int) -> Board:
    """De esas personas, las que no ven a tantas otras como para irse."""
    return people ^ (people & at_least(crowd, 2 * tolerance - 1))


def rounds(room: Room, sight: Sight, tolerance: int) -> Iterator[Board]:
    """Los asientos ocupados en cada ronda, hasta que la sala se repite."""
    crowd, anyone = sight
    undecided, newcomers, settled = room.board("L#"), room.board("#"), 0
    recent: deque[Board] = deque(maxlen=2)
    while (occupied := settled | newcomers) not in recent:
        yield occupied
        recent.append(occupied)
        if not newcomers:
            newcomers = undecided
            continue
        # Quien aguanta ya no se irá, y quien lo vea ya no podrá sentarse.
        stay = patient(newcomers, crowd(newcomers), tolerance)
        if newcomers == undecided:
            newcomers = 0
        else:
            newcomers = undecided ^ (undecided & anyone(newcomers))
        undecided ^= undecided & anyone(stay)
        settled |= stay
    yield occupied


def settle(room: Room, sight: Sight, tolerance: int) -> int:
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
    return settle(room, nearby(room), tolerance)


def part2(room: Room, *, tolerance: int = 5) -> int:
    """Los ocupados al final, si la vista pasa por encima del suelo."""
    return settle(room, distant(room), tolerance)
