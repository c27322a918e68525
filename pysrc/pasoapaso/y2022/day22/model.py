"""El mapa y la ruta, leídos sin perder un espacio."""

import re
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.parsing import Block, Line
from pasoapaso.spanish import count
from pasoapaso.y2022.day22.cube import Cube, folded

MOST_SIDE = 1000
MOST_DISTANCE_DIGITS = 4


class Notes(NamedTuple):
    """El mapa en un solo texto, fila tras fila y con un marco de espacios.

    Gracias al marco, filas y columnas cuentan desde 1, como en el puzle.
    """

    cells: str
    width: int
    orders: list[str]
    cube: Cube | None

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """Lo que cambia el índice al dar un paso con cada rumbo."""
        return 1, self.width, -1, -self.width


def parse(text: str) -> Notes:
    """Las notas. El mapa puede tener cualquier forma, se pliegue o no."""
    drawing, route = parsing.sections(text, "el mapa", "la ruta")
    rows = _rows(drawing)
    orders = _orders(parsing.single(route, "la ruta"))
    if not (cube := folded(rows)) and len(rows) > 1 and rows[0][0] != " ":
        lost = len(rows[1]) - len(rows[1].lstrip())
        mended = [" " * lost + rows[0], *rows[1:]]
        if cube := folded(mended):
            rows = mended
            caveats.warn(
                "La primera fila ha perdido su sangría. Le hemos devuelto "
                f"{count(lost, 'espacio')}, y así el mapa se pliega: comprueba "
                "que tu programa no se los quita con «strip»."
            )
    width = max(map(len, rows)) + 2
    cells = "".join(f" {row}".ljust(width) for row in ["", *rows, ""])
    return Notes(cells, width, orders, cube)


def _rows(drawing: Block) -> list[str]:
    rows = [line.only(".# ") for line in drawing]
    for at, line in enumerate(drawing, start=1):
        if max(at, len(line.text)) > MOST_SIDE:
            raise line.error(f"el mapa pasa de {MOST_SIDE} casillas de lado.")
    if "." not in rows[0]:
        raise drawing[0].error(
            "en esta fila no hay dónde empezar: falta un «.»."
        )
    return rows


def _orders(route: Line) -> list[str]:
    text = route.only("0123456789LR")
    if far := re.search(rf"\d{{{MOST_DISTANCE_DIGITS + 1}}}", text):
        raise route.error(
            f"esta distancia pasa de {MOST_DISTANCE_DIGITS} cifras.",
            column=far.start() + 1,
        )
    return text.replace("L", " L ").replace("R", " R ").split()
