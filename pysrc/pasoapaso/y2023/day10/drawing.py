"""El campo, de cerca con sus tubos y de lejos al doble de tamaño."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, product

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Point,
    Role,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2023.day10 import program, solution
from pasoapaso.y2023.day10.program import Cell

MOST_SIDE = 22
COMPASS = {(0, -1): "norte", (0, 1): "sur", (-1, 0): "oeste", (1, 0): "este"}


class Plan:
    """Un campo, con su circuito ya encontrado."""

    def __init__(self, field: solution.Field) -> None:
        tiles, stride = field
        self.width, self.height = stride - 1, len(tiles) // stride - 1
        starts = range(0, self.height * stride, stride)
        self.rows = [tiles[at : at + self.width] for at in starts]
        self.ring = [divmod(at, stride)[::-1] for at in solution.circuit(field)]
        self.loop = self.ring[:-1]
        self.order = {cell: at for at, cell in enumerate(self.loop)}
        self.is_small = max(self.width, self.height) <= MOST_SIDE

    @cached_property
    def walls(self) -> list[list[int]]:
        """Por cada fila, las columnas en las que el rayo cambia de lado."""
        columns: list[list[int]] = [[] for _ in self.rows]
        for x, y in sorted(program.walls(self.loop)):
            columns[y].append(x)
        return columns

    @cached_property
    def inside(self) -> list[Cell]:
        """Las casillas encerradas, en orden de lectura."""
        return program.enclosed(program.parse("\n".join(self.rows)), self.loop)

    def stretches(self, y: int) -> Iterator[tuple[int, int]]:
        """De qué pared a qué pared va por dentro el rayo de una fila."""
        return zip(self.walls[y][::2], self.walls[y][1::2], strict=True)

    def why_pipe(self, x: int, y: int) -> Explanation:
        """Qué une una casilla, y a cuánto está de la S."""
        symbol = self.rows[y][x]
        if symbol == ".":
            return Explanation("Es suelo: aquí no hay tubo.")
        if symbol == "S":
            return Explanation("Es la S: une los dos tubos que le apuntan.")
        sides = listing(f"el {COMPASS[m]}" for m in program.MOUTHS[symbol])
        text = f"«{symbol}» une {sides}."
        if (at := self.order.get((x, y))) is None:
            return Explanation(f"{text} No es del circuito: es chatarra.")
        near, far = sorted([at, len(self.loop) - at])
        return Explanation(
            f"{text} Está a {count(near, 'paso')} de la S por un lado, y a "
            f"{number(far)} por el otro."
        )

    def why_side(self, x: int, y: int) -> Explanation:
        """De qué lado queda una casilla, según lo que cruza su rayo."""
        if (x, y) in self.order:
            verdict = "baja: el rayo lo cruza"
            if x not in self.walls[y]:
                verdict = "no baja: el rayo pasa por debajo"
            return Explanation(f"Es un tubo del circuito que {verdict}.")
        crossed = [wall for wall in self.walls[y] if wall < x]
        verdict = (
            "impar: está dentro" if len(crossed) % 2 else "par: está fuera"
        )
        return Explanation(
            f"Paredes a su izquierda: {len(crossed)}. Es {verdict}.",
            marks=[
                Link(-0.5, y + 0.3, x - 0.3, y + 0.3, "ink", arrow=True),
                *(Point(wall, y + 0.3, "bad") for wall in crossed),
            ],
        )

    def close_up(
        self,
        legend: Sequence[Key],
        floors: Mapping[Cell, int],
        inks: Sequence[tuple[range, Role]],
        over: Iterable[Mark] = (),
        sides: bool = False,
    ) -> Grid:
        """Todos los tubos. `inks` tiñe tramos del circuito."""
        cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        marks: list[Mark] = []
        for x, y in cells:
            at = self.order.get((x, y), -1)
            role: Role = next((r for span, r in inks if at in span), "plain")
            mouths = program.MOUTHS.get(self.rows[y][x])
            if at == 0:
                ends = self.ring[1], self.ring[-2]
                mouths = [(i - x, j - y) for i, j in ends]
            if mouths:
                a, b = ((x + dx / 2, y + dy / 2) for dx, dy in mouths)
                marks.append(Path([a, (x, y), b], role))
        return Grid(
            self.width,
            bytes(floors.get(cell, 0) for cell in cells),
            legend,
            marks=[*marks, Point(*self.loop[0], "ink", "S"), *over],
            explain=self.why_side if sides else self.why_pipe,
        )

    def doubled(self, legend: Sequence[Key], sides: bool = False) -> Grid:
        """Un lienzo con sitio para las rendijas: (x, y) va en (2x+1, 2y+1)."""

        def why(x: int, y: int) -> Explanation:
            x, y = min(x // 2, self.width - 1), min(y // 2, self.height - 1)
            told = (self.why_side if sides else self.why_pipe)(x, y)
            return Explanation(f"Fila {y}, columna {x}. {told.text}")

        width = 2 * self.width + 1
        cells = bytes(width * (2 * self.height + 1))
        return Grid(width, cells, legend, explain=why)


def traced(canvas: Grid, cells: Sequence[Cell], byte: int) -> Grid:
    """El lienzo doble, con esas casillas y las uniones entre ellas."""
    pixels = [(2 * x + 1, 2 * y + 1) for x, y in cells]
    pixels += [(x + i + 1, y + j + 1) for (x, y), (i, j) in pairwise(cells)]
    return stamped(canvas, ((pixel, byte) for pixel in pixels))


def blotted(canvas: Grid, cells: Iterable[Cell], byte: int) -> Grid:
    """El lienzo doble, con una mancha de 3 × 3 en cada una de esas casillas."""
    around = list(product(range(3), repeat=2))
    pixels = ((2 * x + i, 2 * y + j) for x, y in cells for i, j in around)
    return stamped(canvas, ((pixel, byte) for pixel in pixels))
