"""El algoritmo de Dijkstra, con una cubeta por cada total.

Entrar en una casilla cuesta lo mismo desde cualquier lado, así que su primera
oferta ya es la mejor. Y como cuesta de 1 a 9, bastan diez cubetas.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing, progress

Rows = list[str]
DIGITS = "123456789"


def parse(text: str) -> Rows:
    """Las filas del mapa, si es un rectángulo de cifras del 1 al 9."""
    return parsing.grid(parsing.lines(text), DIGITS)


class Cave(NamedTuple):
    """Los riesgos, fila tras fila. Tras cada fila hay un 0, que es pared."""

    risks: bytes
    width: int
    height: int

    @property
    def stride(self) -> int:
        """Cuánto hay que sumar a una casilla para bajar una fila."""
        return self.width + 1

    @property
    def goal(self) -> int:
        """La casilla de abajo a la derecha. La salida es la 0."""
        return (self.height - 1) * self.stride + self.width - 1


def raised(amount: int) -> bytes:
    """La tabla que lleva cada cifra a su riesgo, `amount` puntos más alto."""
    risks = bytes((risk + amount - 1) % 9 + 1 for risk in range(1, 10))
    return bytes.maketrans(DIGITS.encode(), risks)


def unfold(rows: Rows, tiles: int) -> Cave:
    """La cueva que forman `tiles` × `tiles` copias del mapa."""
    width, height = len(rows[0]) * tiles, len(rows) * tiles
    tables = [raised(amount) for amount in range(2 * tiles - 1)]
    lines = [
        b"".join(map(row.encode().translate, tables[down : down + tiles]))
        for down in range(tiles)
        for row in rows
    ]
    # La última fila, de pared, es el suelo y, con índices negativos, el techo.
    return Cave(b"\0".join([*lines, bytes(width + 1)]), width, height)


def waves(cave: Cave) -> Iterator[tuple[int, list[int]]]:
    """Cada total, de menor a mayor, con las casillas que cuestan justo eso."""
    unseen, stride = list(cave.risks), cave.stride
    unseen[0] = 0  # Una casilla ya vista se convierte en pared.
    # En `buckets[n]` esperan las que cuestan n más que el total en curso.
    buckets: list[list[int]] = [[0], *[[] for _ in range(9)]]
    total = 0
    while any(buckets):
        for cell in buckets[0]:
            for other in cell + 1, cell + stride, cell - 1, cell - stride:
                if unseen[other]:
                    buckets[unseen[other]].append(other)
                    unseen[other] = 0
        if wave := buckets.pop(0):
            yield total, wave
        buckets.append([])
        total += 1


def lowest_total(cave: Cave) -> int:
    """El total de la oleada en la que llega la meta."""
    goal, done = cave.goal, 0
    for total, wave in waves(cave):
        if goal in wave:
            return total
        progress.report(done := done + len(wave), goal)
    raise AssertionError("sin paredes interiores, siempre se llega a la meta")


def part1(rows: Rows) -> int:
    """El riesgo de la mejor ruta entre las dos esquinas del mapa."""
    return lowest_total(unfold(rows, 1))


def part2(rows: Rows, *, tiles: int = 5) -> int:
    """Lo mismo, en la cueva entera."""
    return lowest_total(unfold(rows, tiles))
