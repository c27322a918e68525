"""El papel entero, casilla a casilla, con todo su blanco."""

from itertools import zip_longest

from pasoapaso import progress
from pasoapaso.errors import InputError
from pasoapaso.limits import afford
from pasoapaso.y2021.day13.letters import message
from pasoapaso.y2021.day13.solution import Crease, Sheet

Paper = list[list[bool]]


def fold_up(paper: Paper, row: int) -> Paper:
    """Empareja las filas de los dos lados, empezando por el pliegue."""
    blank = [False] * len(paper[0])
    pairs = zip_longest(paper[:row][::-1], paper[row + 1 :], fillvalue=blank)
    merged = [[a or b for a, b in zip(*pair, strict=True)] for pair in pairs]
    return merged[::-1]


def transposed(paper: Paper) -> Paper:
    """El papel con las filas hechas columnas."""
    return [list(column) for column in zip(*paper, strict=True)]


def folded(sheet: Sheet, creases: list[Crease]) -> Paper:
    """El papel después de esos pliegues."""
    width, height = (max(axis) + 1 for axis in zip(*sheet.dots, strict=True))
    cells = width * height
    afford("Guardar todo el papel", memory=24 * cells + 200 * (width + height))
    afford("Doblar todo el papel", operations=cells * len(creases))
    paper = [
        [(x, y) in sheet.dots for x in range(width)]
        for y in progress.track(range(height))
    ]
    corner = [0, 0]  # Retrocede si una solapa sobresale por el otro lado.
    for axis, at, line in progress.track(creases):
        rows, row = paper if axis else transposed(paper), at - corner[axis]
        if row >= len(rows):
            continue
        if any(rows[row]):
            raise InputError("este pliegue pasa por un punto.", line)
        rows = fold_up(rows, row)
        corner[axis] = at - len(rows)
        paper = rows if axis else transposed(rows)
    return paper


def part1(sheet: Sheet) -> int:
    """Las casillas marcadas tras el primer pliegue."""
    return sum(map(sum, folded(sheet, sheet.creases[:1])))


def part2(sheet: Sheet) -> str:
    """Lo que se lee tras el último pliegue."""
    rows = enumerate(folded(sheet, sheet.creases))
    return message({(x, y) for y, row in rows for x, d in enumerate(row) if d})
