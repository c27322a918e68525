"""Los laberintos del año: un plano con muros, leído en una sola tira."""

from typing import NamedTuple

from pasoapaso import parsing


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
    lines = parsing.lines(text)
    rows = parsing.grid(lines, "#.SE")
    width = len(rows[0])
    for y, row in enumerate(rows):
        for x in range(width) if y in (0, len(rows) - 1) else (0, width - 1):
            if row[x] != "#":
                raise lines[y].error(
                    "el borde del plano tiene que ser todo de muro («#»). ¿Se "
                    "ha cortado al copiarlo?",
                    x + 1,
                )
    start = parsing.locate(lines, "S", "la salida")
    end = parsing.locate(lines, "E", "la meta")
    return Maze("".join(rows), width, start, end)
