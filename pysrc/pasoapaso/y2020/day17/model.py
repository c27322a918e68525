"""El corte con el que empieza todo, y el sitio que necesita para crecer."""

from typing import NamedTuple

from pasoapaso.bits import Board, pack


class Seed(NamedTuple):
    """El corte inicial: sus filas, hechas de «.» y «#»."""

    rows: list[str]

    def sides(self, dimensions: int, cycles: int) -> list[int]:
        """Lo que mide la caja en cada eje tras ese número de ciclos."""
        flat = [len(self.rows[0]), len(self.rows)] + [1] * (dimensions - 2)
        return [side + 2 * cycles for side in flat]

    def board(self, stride: int) -> Board:
        """Los cubos vivos, con `stride` bits para cada fila."""
        return pack("".join(row.ljust(stride) for row in self.rows), "#")
