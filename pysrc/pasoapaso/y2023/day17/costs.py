"""Lo que ocupa buscar en la ciudad."""

from pasoapaso.limits import afford


def part1(rows: list[str], *, least: int, most: int) -> None:
    """Cuatro sumas y dos costes por casilla, margen incluido."""
    cells = (len(rows) + most) * (len(rows[0]) + most)
    afford("Buscar en esta ciudad", memory=260 * cells)


part2 = part1
