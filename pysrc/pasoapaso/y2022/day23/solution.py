"""Todos los elfos en un entero: una ronda son unas cuarenta operaciones."""

from collections.abc import Iterator
from itertools import count, islice

from pasoapaso import parsing
from pasoapaso.bits import Board, pack
from pasoapaso.errors import InputError
from pasoapaso.limits import OPERATIONS_PER_MINUTE, Meter
from pasoapaso.y2022.day23.model import Box, Grove, rim

MARGIN = 6
BUDGET = OPERATIONS_PER_MINUTE // 4


def parse(text: str) -> Grove:
    """El claro, si el texto es un rectángulo con algún elfo."""
    rows = parsing.grid(parsing.lines(text), ".#")
    if "#" not in text:
        raise InputError("no hay ningún elfo: esperaba algún «#».")
    return Grove(pack("".join(rows), "#"), Box(0, 0, len(rows[0]), len(rows)))


def proposals(elves: Board, width: int, done: int) -> list[Board]:
    """Quiénes quieren ir al norte, al sur, al oeste y al este."""
    across = elves << 1 | elves | elves >> 1
    down = elves << width | elves | elves >> width
    blocked = [across << width, across >> width, down << 1, down >> 1]
    undecided = elves & (blocked[0] | blocked[1] | blocked[2] | blocked[3])
    leaving = [0] * 4
    for turn in range(done, done + 4):
        stuck = undecided & blocked[turn % 4]
        leaving[turn % 4], undecided = undecided ^ stuck, stuck
    return leaving


def slide(back: Board, forth: Board, step: int) -> Board:
    """Lo que cambia en un eje: las casillas que se dejan y se pisan."""
    behind, ahead = back >> step, forth << step
    arrivals = behind ^ ahead
    return arrivals | (behind & arrivals) << step | (ahead & arrivals) >> step


def changes(elves: Board, width: int, done: int) -> Board:
    """Las casillas que ganan o pierden un elfo en la ronda siguiente."""
    north, south, west, east = proposals(elves, width, done)
    return slide(north, south, width) | slide(west, east, 1)


def spreading(grove: Grove) -> Iterator[tuple[Grove, Board]]:
    """El claro antes de cada ronda, y lo que esa ronda le cambia. No acaba."""
    meter = Meter(
        "los elfos siguen moviéndose tras muchísimas rondas, y con un claro "
        "tan grande ahí lo dejamos.",
        budget=BUDGET,
        usual=min(4 * grove.box.width * grove.box.height**2, BUDGET),
    )
    edge = grove.elves
    for done in count():
        if grove.elves & edge:
            grove = grove.moved_to(grove.bounds().grown(MARGIN))
            edge = rim(grove.box)
        elves, box = grove
        meter.spend(50 + box.width * box.height // 20)
        changed = changes(elves, box.width, done)
        yield grove, changed
        grove = Grove(elves ^ changed, box)


def gaps(grove: Grove) -> int:
    """Las casillas vacías del menor rectángulo que contiene a los elfos."""
    box = grove.bounds()
    return box.width * box.height - grove.elves.bit_count()


def part1(grove: Grove, *, rounds: int = 10) -> int:
    """Los huecos tras esas rondas."""
    grove, _ = next(islice(spreading(grove), rounds, None))
    return gaps(grove)


def part2(grove: Grove) -> int:
    """La primera ronda en la que no se mueve nadie."""
    numbered = enumerate(spreading(grove), 1)
    return next(turn for turn, (_, changed) in numbered if not changed)
