"""La hoja pasa por delante, y cada número de un problema toma un color."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pasoapaso.scenes import (
    CATEGORIES,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Rect,
    Role,
    Span,
    Table,
    boxed,
    titled,
)
from pasoapaso.scenes.maps import crop, stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import first_few, number
from pasoapaso.y2025.day06.model import Problem
from pasoapaso.y2025.day06.solution import by_columns, by_rows, result

Reading = Callable[[Problem], list[int]]

MOST_SIDE = 19
MOST_NAMED = 5
OPENING = 12  # Los problemas que se ven uno a uno, antes de ir a saltos.
BLANK, WRITTEN, SIGN, COLOURED = range(4)
LEGEND = [Key("", "empty"), Key("", "muted"), Key("", "ink")]
LEGEND += [Key("", role) for role in CATEGORIES]


def part1(problems: list[Problem]) -> Frames:
    """Cada fila de un problema es un número."""
    return _homework(problems, by_rows)


def part2(problems: list[Problem]) -> Frames:
    """Cada columna de un problema es un número."""
    return _homework(problems, by_columns)


def cuts(problems: list[Problem]) -> Frames:
    """Los rectángulos en que queda partida la hoja."""
    sheet = _sheet(problems)
    signs = (((start, len(rows)), SIGN) for _, start, rows in problems)
    columns = [str(x) for x in range(sheet.width)]
    marks = list(map(_outline, problems))
    starts = first_few([problem.start for problem in problems], MOST_NAMED)
    yield Frame(
        f"Hay signos en las columnas {starts}.",
        [stamped(sheet, signs)._replace(marks=marks, columns=columns)],
    )


def leaning(problems: list[Problem]) -> Frames:
    """Todos los problemas a la vez, con sus dos resultados."""
    stamps = [stamp for each in problems for stamp in _lit(each, by_columns)]
    rows: list[list[Cell]] = [
        [number(result(each, by_rows(each))), _operation(each, by_columns)]
        for each in problems
    ]
    yield Frame(
        "Las mismas filas dan columnas distintas.",
        [
            stamped(_sheet(problems), stamps),
            Table(["Por filas", "Por columnas"], rows),
        ],
    )


def _homework(problems: list[Problem], read: Reading) -> Frames:
    sheet = _sheet(problems)
    results = [result(problem, read(problem)) for problem in problems]
    opening = enumerate(range(min(OPENING, len(problems))))
    for line in tally(results, ("Problema", "Total"), 100, opening):
        problem, value = problems[line.at], results[line.at]
        centre = problem.start + len(problem.rows[0]) // 2, sheet.height
        whole = sheet._replace(marks=[_outline(problem)])
        near = crop(whole, centre, MOST_SIDE, MOST_SIDE, _lit(problem, read))
        side = "filas" if read is by_rows else "columnas"
        yield line.frame(
            f"El problema {line.at + 1} da {number(value)}. "
            f"Total: {number(line.total)}.",
            [near, Table([f"Por {side}"], [[_operation(problem, read)]])],
            partial(_solved, problems, read, line.at + 1),
            {"Resultado": value},
        )


def _sheet(problems: list[Problem]) -> Grid:
    """La hoja entera, sin colores."""
    width = problems[-1].start + len(problems[-1].rows[0])
    labels = [""] * width * (len(problems[0].rows) + 1)
    for sign, start, rows in problems:
        for y, row in enumerate([*rows, sign]):
            for at, symbol in enumerate(row, y * width + start):
                labels[at] = symbol.strip()
    cells = bytes(WRITTEN if label else BLANK for label in labels)
    explain = partial(why, problems)
    return Grid(width, cells, LEGEND, labels=labels, explain=explain)


def _lit(problem: Problem, read: Reading) -> list[tuple[tuple[int, int], int]]:
    """Un color para las cifras de cada número."""
    _, start, rows = problem
    return [((start, len(rows)), SIGN)] + [
        ((start + x, y), COLOURED + (y if read is by_rows else x) % 6)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol != " "
    ]


def _outline(problem: Problem) -> Rect:
    _, start, rows = problem
    return boxed(start, 0, len(rows[0]), len(rows))


def _operation(problem: Problem, read: Reading) -> Cell:
    numbers = read(problem)
    sign = " + " if problem.sign == "+" else " × "
    pieces: list[str | Span] = []
    for value, role in zip(numbers, CATEGORIES, strict=False):
        pieces += sign, Span(number(value), role)
    more = f"{sign}…" if len(numbers) > len(CATEGORIES) else ""
    return [*pieces[1:], f"{more} = {number(result(problem, numbers))}"]


def _solved(problems: list[Problem], read: Reading, done: int) -> str:
    lines = (
        f" {each.sign} ".join(map(str, read(each)))
        + f" = {result(each, read(each))}"
        for each in problems[:done]
    )
    return titled("Los problemas resueltos, de izquierda a derecha", lines)


def why(problems: list[Problem], x: int, y: int) -> Explanation:
    """A qué dos números pertenece una cifra, o qué pinta ahí un espacio."""
    at = bisect_right(problems, x, key=lambda problem: problem.start) - 1
    sign, start, rows = problem = problems[at]
    if x - start >= len(rows[0]):
        return Explanation("Una columna toda en blanco: separa dos problemas.")
    if y == len(rows):
        verb = "suman" if sign == "+" else "multiplican"
        return Explanation(f"Los números del problema {at + 1} se {verb}.")
    across, down = by_rows(problem)[y], by_columns(problem)[x - start]
    if rows[y][x - start] == " ":
        text = f"Un espacio no es un cero: esta columna dice {number(down)}."
        return Explanation(text)
    role: Role = "active"
    cross = {(start + i, y) for i, symbol in enumerate(rows[y]) if symbol > " "}
    cross |= {(x, j) for j, row in enumerate(rows) if row[x - start] > " "}
    return Explanation(
        f"Por filas, es una cifra del {number(across)}; por columnas, del "
        f"{number(down)}.",
        [(*cell, role) for cell in sorted(cross)],
    )
