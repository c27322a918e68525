"""Cada grano repite el camino del anterior: una pila le ahorra la caída.

Con suelo no hace falta ni eso. Se llena todo lo que la arena puede alcanzar, y
cada fila sale de la de encima con unas pocas operaciones de bits.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.bits import Board, pack
from pasoapaso.errors import TooLarge

SOURCE_X = 500
DEEPEST = 1000  # El montón tendría un millón de granos.

Corner = tuple[int, int]


class Cave(NamedTuple):
    """Las filas, una tras otra, con el suelo. La fuente queda en el centro."""

    cells: str  # «.» es aire, y «#», roca.
    floor: int  # La profundidad del suelo.

    @property
    def width(self) -> int:
        """La arena se abre una columna por fila, a cada lado."""
        return 2 * self.floor + 1


def corners(line: parsing.Line) -> list[Corner]:
    """Las esquinas de un trazo, si sus tramos son rectos y no es muy hondo."""
    line.fields(
        r"\d+,\d+(?: *-> *\d+,\d+)++", "un trazo como «497,5 -> 497,8 -> 503,8»"
    )
    numbers = list(map(int, line.text.replace("->", ",").split(",")))
    found = list(zip(numbers[::2], numbers[1::2], strict=True))
    for (x1, y1), (x2, y2) in pairwise(found):
        if x1 != x2 and y1 != y2:
            raise line.error(
                f"el tramo de {x1},{y1} a {x2},{y2} no es horizontal ni "
                "vertical. ¿Se ha cortado la línea al copiarla?"
            )
        if y1 * y2 == 0 and min(x1, x2) <= SOURCE_X <= max(x1, x2):
            raise line.error("esta roca tapa la fuente, que está en 500,0.")
    if max(numbers[1::2]) > DEEPEST:
        reason = f"solo admitimos rocas hasta la profundidad {DEEPEST}."
        raise TooLarge(reason, line.number)
    return found


def parse(text: str) -> Cave:
    """La cueva, sin las rocas tan apartadas que ningún grano puede tocarlas."""
    # Casi dos de cada tres líneas están repetidas. Vale la primera.
    distinct: dict[str, parsing.Line] = {}
    for line in parsing.lines(text):
        distinct.setdefault(line.text, line)
    return carve([corners(line) for line in distinct.values()])


def carve(strokes: list[list[Corner]]) -> Cave:
    """La cueva que tiene esos trazos."""
    floor = max(y for stroke in strokes for _, y in stroke) + 2
    width, left = 2 * floor + 1, SOURCE_X - floor
    cells = bytearray(b"." * width * floor + b"#" * width)
    for stroke in strokes:
        for (x1, y1), (x2, y2) in map(sorted, pairwise(stroke)):
            first, last = max(x1 - left, 0), min(x2 - left, width - 1)
            if first <= last:
                step = 1 if y1 == y2 else width
                where = slice(y1 * width + first, y2 * width + last + 1, step)
                cells[where] = b"#" * (last - first + y2 - y1 + 1)
    return Cave(cells.decode(), floor)


def pour(cave: Cave) -> Iterator[list[int]]:
    """El camino de cada grano, hasta que se posa: siempre la misma lista."""
    cells, width, air = bytearray(cave.cells.encode()), cave.width, ord(".")
    path = [width // 2]
    while path:
        below = path[-1] + width
        for cell in below, below - 1, below + 1:
            if cells[cell] == air:
                path.append(cell)
                break
        else:
            yield path
            cells[path.pop()] = ord("o")


def held(cave: Cave) -> int:
    """Los granos que se posan antes de que uno llegue hasta el suelo."""
    return sum(1 for _ in takewhile(lambda p: len(p) < cave.floor, pour(cave)))


def layers(cave: Cave) -> Iterator[Board]:
    """La arena que acaba habiendo en cada fila, de arriba abajo."""
    width = cave.width
    sand = 1 << width // 2
    for start in range(width, len(cave.cells), width):
        yield sand
        air = pack(cave.cells[start : start + width], ".")
        sand = (sand << 1 | sand | sand >> 1) & air


def part1(cave: Cave) -> int:
    """Los granos que se quedan en las rocas."""
    if not all(layers(cave)):
        caveats.warn(
            "Ningún grano llega a caer al vacío: hemos contado los que caben "
            "hasta que se tapa la fuente."
        )
    return held(cave)


def part2(cave: Cave) -> int:
    """Los granos que caben sobre el suelo."""
    return sum(sand.bit_count() for sand in layers(cave))
