"""Lo que cuesta explorar la cueva."""

from pasoapaso.limits import afford
from pasoapaso.y2021.day15.solution import Rows


def part1(rows: Rows) -> None:
    """Una sola copia del mapa."""
    part2(rows, tiles=1)


def part2(rows: Rows, *, tiles: int) -> None:
    """Se paga por casilla y por cubeta: en un pasillo, nueve por paso."""
    width, height = len(rows[0]) * tiles, len(rows) * tiles
    afford(
        f"Explorar una cueva de {height} × {width}",
        operations=8 * width * height + 60 * (width + height),
        memory=12 * (width + 1) * (height + 1),
    )


def program(rows: Rows, *, tiles: int) -> None:
    """Un riesgo y un total por casilla, cada uno con su tupla."""
    cells = len(rows) * len(rows[0]) * tiles**2
    afford("Guardar la cueva en diccionarios", memory=350 * cells)


naive = program
