"""Rayas en el fondo del mar: cada segmento marca las casillas que pisa."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

Place = tuple[int, int]  # Columna y fila.
Segment = tuple[int, int, int, int]  # Sus dos extremos: x1, y1, x2, y2.


def parse(text: str) -> list[Segment]:
    """Un segmento por línea, escrito como «1,2 -> 9,2»."""
    rows = (line.replace("->", ",").split(",") for line in text.splitlines())
    return [(int(x1), int(y1), int(x2), int(y2)) for x1, y1, x2, y2 in rows]


def sign(value: int) -> int:
    """−1, 0 o 1, según el número sea negativo, cero o positivo."""
    return (value > 0) - (value < 0)


def walk(segment: Segment) -> Iterator[Place]:
    """Las casillas del segmento, de un extremo al otro."""
    x1, y1, x2, y2 = segment
    dx, dy = sign(x2 - x1), sign(y2 - y1)
    steps = max(abs(x2 - x1), abs(y2 - y1))
    for step in range(steps + 1):
        yield x1 + step * dx, y1 + step * dy


def crossings(segments: list[Segment]) -> int:
    """Cuántas casillas se pisan más de una vez."""
    visits = Counter(place for segment in segments for place in walk(segment))
    return sum(times >= 2 for times in visits.values())


def is_straight(segment: Segment) -> bool:
    """Si es horizontal o vertical."""
    x1, y1, x2, y2 = segment
    return x1 == x2 or y1 == y2


def part1(segments: list[Segment]) -> int:
    return crossings(list(filter(is_straight, segments)))


def part2(segments: list[Segment]) -> int:
    return crossings(segments)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    segments = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(segments))
    print("Parte 2:", part2(segments))
