"""Recorrer cada segmento paso a paso, y apuntar cada casilla que se pisa."""

from collections import Counter
from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day05.solution import Segment

Place = tuple[int, int]  # Columna y fila.


def sign(value: int) -> int:
    """−1, 0 o 1, según el número sea negativo, cero o positivo."""
    return (value > 0) - (value < 0)


def walk(segment: Segment) -> Iterator[Place]:
    """Las casillas del segmento, de un extremo al otro."""
    x, y, end_x, end_y = segment
    dx, dy = sign(end_x - x), sign(end_y - y)
    yield x, y
    while (x, y) != (end_x, end_y):
        x, y = x + dx, y + dy
        yield x, y


def crossings(segments: list[Segment]) -> int:
    """Cuántas casillas se pisan más de una vez."""
    visits: Counter[Place] = Counter()
    for segment in progress.track(segments):
        visits.update(walk(segment))
    return sum(times >= 2 for times in visits.values())


def affordable(segments: list[Segment]) -> list[Segment]:
    """Los mismos segmentos, si sus casillas caben en la memoria."""
    steps = sum(max(abs(c - a), abs(d - b)) for a, b, c, d in segments)
    afford("Apuntar cada casilla", memory=150 * steps)
    return segments


def part1(segments: list[Segment]) -> int:
    """Los cruces, sin contar con las diagonales."""
    straight = [s for s in segments if s.x1 == s.x2 or s.y1 == s.y2]
    return crossings(affordable(straight))


def part2(segments: list[Segment]) -> int:
    """Los cruces de todos los segmentos."""
    return crossings(affordable(segments))
