"""Nudo a nudo: el camino de cada uno sale del camino del anterior."""

from collections.abc import Iterator
from itertools import accumulate

from pasoapaso import parsing
from pasoapaso.limits import afford
from pasoapaso.states import last
from pasoapaso.y2022.day09.program import STEPS, Cell, Move, pull

Track = list[Cell]  # Por dónde pasa un nudo, sin apuntar sus esperas.

GAPS = [complex(x, y) for x in range(-2, 3) for y in range(-2, 3)]
PULLS = {gap: pull(gap) for gap in GAPS if pull(gap)}


def parse(text: str) -> list[Move]:
    """Los movimientos, si cada línea es una letra y un número."""
    pattern, expected = r"([RLUD])[ \t]+(\d{1,15})", "algo como «R 4»"
    pairs = (line.fields(pattern, expected) for line in parsing.lines(text))
    return [(STEPS[letter], int(length)) for letter, length in pairs]


def follow(leader: Track) -> Track:
    """El camino del nudo que va detrás."""
    knot, track = 0j, [0j]
    for cell in leader:
        if step := PULLS.get(cell - knot):
            knot += step
            track.append(knot)
    return track


def tracks(moves: list[Move], knots: int) -> Iterator[Track]:
    """El camino de cada nudo, de la cabeza a la cola."""
    steps: list[complex] = [0j]
    for step, length in moves:
        steps += [step] * length
    track = list(accumulate(steps))
    yield track
    for _ in range(knots - 1):
        yield (track := follow(track))


def part1(moves: list[Move], *, knots: int = 2) -> int:
    """Cuántas casillas pisa la cola."""
    steps = sum(length for _, length in moves)
    afford("Dar tantos pasos", operations=3 * steps * knots, memory=160 * steps)
    return len(set(last(tracks(moves, knots))))


def part2(moves: list[Move], *, knots: int = 10) -> int:
    """Lo mismo, con una cuerda más larga."""
    return part1(moves, knots=knots)
