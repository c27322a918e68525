"""Los laberintos del año: un plano con muros, leído en una sola tira."""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError


class Maze(NamedTuple):
    """Las filas, una tras otra. Una casilla es su posición en `cells`."""

    cells: str  # El borde es todo muro: de un paso, nadie se sale.
    width: int
    start: int
    end: int

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """Lo que se suma para ir al este, al sur, al oeste y al norte."""
        return 1, self.width, -1, -self.width

    def xy(self, cell: int) -> tuple[int, int]:
        """La columna y la fila de una casilla."""
        return cell % self.width, cell // self.width


def read_maze(text: str) -> Maze:
    """El laberinto, si está cercado y tiene una «S» y una «E»."""
    rows = parsing.grid(parsing.lines(text), "#.SE")
    cells, width = "".join(rows), len(rows[0])

    def error(reason: str, cell: int) -> InputError:
        return InputError(reason, cell // width + 1, cell % width + 1)

    for y, row in enumerate(rows):
        for x in range(width) if y in (0, len(rows) - 1) else (0, width - 1):
            if row[x] != "#":
                raise error(
                    "el borde del plano tiene que ser todo de muro («#»). ¿Se "
                    "ha cortado al copiarlo?",
                    y * width + x,
                )
    for symbol, name in ("S", "la salida"), ("E", "la meta"):
        if symbol not in cells:
            raise InputError(f"falta la «{symbol}», que marca {name}.")
        if (other := cells.find(symbol, cells.index(symbol) + 1)) >= 0:
            raise error(
                f"solo puede haber una «{symbol}», y aquí hay otra.", other
            )
    return Maze(cells, width, cells.index("S"), cells.index("E"))
