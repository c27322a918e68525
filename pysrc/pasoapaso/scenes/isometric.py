"""Ladrillos en perspectiva isométrica, pintados cubo a cubo en una cuadrícula.

La x avanza hacia abajo a la derecha; la y, hacia abajo a la izquierda.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from pasoapaso.scenes import Key, Role

# Por cada pintura, el color de la cara de arriba, la izquierda y la derecha.
PAINTS: list[tuple[Role, Role, Role]] = [
    ("soft", "c4", "strong"),
    ("pending", "active", "c2"),
    ("muted", "plain", "grey"),
    ("white", "c5", "bad"),
]
RESTING, MOVING, DULL, MARKED = range(4)
EDGE = 1

Edges = tuple[bool, bool, bool]  # Si el ladrillo acaba por detrás, o por abajo.
Cube = tuple[int, int, int, int, int, Edges]  # Cercanía, sitio, dueño, pintura.
Brick = tuple[range, range, range]
Piece = tuple[int, Brick, int]  # Un ladrillo, con su número y su pintura.


def legend(names: dict[int, str]) -> list[Key]:
    """Todos los colores; de cada pintura con nombre se lista uno."""
    keys = [Key("", "empty"), Key("", "black")]
    for paint, (top, left, right) in enumerate(PAINTS):
        keys += Key("", top), Key(names.get(paint, ""), left), Key("", right)
    return keys


@cache
def sprite(unit: int, paint: int, edges: Edges) -> list[tuple[int, bytes]]:
    """Las filas de un cubo de 2 × `unit` de lado: su sangría y sus bytes."""
    rows, thin = [], 1 / unit
    for row in range(2 * unit):
        pixels = bytearray()
        for column in range(2 * unit):
            across, down = (column + 0.5) / unit - 1, (row + 0.5) / unit
            x, y, drop = down + across / 2, down - across / 2, 0.0
            face = 0 if max(x, y) <= 1 else 1 if across < 0 else 2
            if face:
                drop = max(x, y) - 1
                x, y = x - drop, y - drop
            touched = x < thin, y < thin, drop > 1 - thin
            if min(x, y) < 0 or drop > 1:
                pixels.append(0)
            elif any(a and b for a, b in zip(edges, touched, strict=True)):
                pixels.append(EDGE)
            else:
                pixels.append(2 + 3 * paint + face)
        start = len(pixels) - len(pixels.lstrip(b"\0"))
        rows.append((start, bytes(pixels.strip(b"\0"))))
    return rows


class Camera(NamedTuple):
    """Un solar, y `levels` alturas a partir de `bottom`."""

    xs: range
    ys: range
    levels: int
    bottom: int = 0
    detail: int = 60  # La mitad del ancho que puede tener la imagen.

    @property
    def unit(self) -> int:
        """Cuántas casillas mide, en vertical, la arista de un cubo."""
        return 2 * max(1, min(8, self.detail // (len(self.xs) + len(self.ys))))

    @property
    def size(self) -> tuple[int, int]:
        """El ancho y el alto de la imagen."""
        width = (len(self.xs) + len(self.ys)) * self.unit
        return width, width // 2 + self.levels * self.unit

    def cubes(self, pieces: Iterable[Piece], front: int = -1) -> list[Cube]:
        """Los de la imagen, de atrás adelante; a `front` nada lo tapa."""
        unit, top, cubes = self.unit, self.bottom + self.levels - 1, []
        for number, (xs, ys, zs), paint in pieces:
            if zs.start > top or zs.stop <= self.bottom:
                continue
            seen = range(max(zs.start, self.bottom), min(zs.stop, top + 1))
            for x, y, z in product(xs, ys, seen):
                i, j = x - self.xs.start, y - self.ys.start
                left = (i - j + len(self.ys) - 1) * unit
                high = (i + j) * unit // 2 + (top - z) * unit
                edges = x == xs.start, y == ys.start, z == zs.start
                depth = i + j + z + 1000 * (number == front)
                cubes.append((depth, left, high, number, paint, edges))
        return sorted(cubes)

    def picture(self, cubes: Sequence[Cube], behind: bytes = b"") -> bytes:
        """Cada cubo tapa a los anteriores, y a la imagen `behind`."""
        (width, height), unit = self.size, self.unit
        cells = bytearray(behind or width * height)
        # Los que caen justo en el mismo sitio que otro más cercano no se ven.
        nearest = {(cube[1], cube[2]): cube for cube in cubes}
        for _, left, high, _, paint, edges in sorted(nearest.values()):
            at = high * width + left
            for start, row in sprite(unit, paint, edges):
                cells[at + start : at + start + len(row)] = row
                at += width
        return bytes(cells)

    def owner(self, cubes: Sequence[Cube], x: int, y: int) -> int | None:
        """El número del ladrillo que se ve en esa casilla, si hay alguno."""
        for _, left, high, number, paint, edges in reversed(cubes):
            if 0 <= y - high < 2 * self.unit:
                start, row = sprite(self.unit, paint, edges)[y - high]
                if 0 <= x - left - start < len(row):
                    return number
        return None

    def spots(self, cubes: Sequence[Cube]) -> dict[int, tuple[int, int]]:
        """Por cada ladrillo, el centro de una cara suya que esté a la vista."""
        unit, spots = self.unit, {}
        half, side = unit // 2, unit + unit // 4
        for _, left, high, number, _, _ in cubes:
            for dx, dy in (unit, half), (half, side), (unit + half, side):
                x, y = left + dx, high + dy
                around = {self.owner(cubes, x + d, y) for d in (-2, 2)}
                if around == {number}:
                    spots[number] = x, y
        return spots
