"""El triángulo de diferencias, que crece por una punta o por la otra."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Path,
    Plot,
    Point,
    Role,
    Span,
    Table,
    budget,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import number
from pasoapaso.y2023.day09.program import differences
from pasoapaso.y2023.day09.solution import Series, forecasts, weights

MOST_SIDE = 22
MOST_LABELLED = 9
SIGNS = [
    Key("", "empty"),
    Key("Negativo", "c1", "−"),
    Key("Cero", "muted", "0"),
    Key("Positivo", "soft", "+"),
    Key("Añadido", "active", "•"),
]


def part1(report: list[Series]) -> Frames:
    """Cada triángulo gana un número por fila, a la derecha."""
    return _extending(report, 1)


def part2(report: list[Series]) -> Frames:
    """Lo mismo, a la izquierda."""
    return _extending(report, -1)


def by_hand(report: list[Series]) -> Frames:
    """La primera serie: se baja restando, y se sube sumando."""
    rows = _triangle(report[0])
    new, size = forecasts(rows), (len(rows[0]) + 1, len(rows))
    for done in range(1, len(rows) + 1):
        news = "Cada número es la resta de los dos que tiene encima."
        if not any(rows[done - 1]):
            news = "Solo hay ceros: hemos tocado fondo."
        yield Frame(
            news if done > 1 else "La serie.", [_grid(rows[:done], {}, 1, size)]
        )
    for y in reversed(range(len(rows))):
        added = dict(list(enumerate(new))[y:])
        addition = _sum(rows[y][-1], "+", new[y] - rows[y][-1])
        news = f"Subimos: {addition} = {number(new[y])}."
        news = news if any(rows[y]) else "Tras los ceros viene otro cero."
        yield Frame(news, [_grid(rows, added, 1, size)])


def curve(report: list[Series]) -> Frames:
    """Cada fila del primer triángulo, como una gráfica."""
    for depth, row in enumerate(rows := _triangle(report[0])):
        (after, before), end = forecasts([row, row[::-1]]), len(row)
        points = list(enumerate([before, *row, after], -1))
        marks = [Path(points, "c1"), Path(points[1:-1], "c1", dotted=True)]
        ends = [
            Point(x, y, "active", number(y))
            for x, y in (points[0], points[end + 1])
        ]
        values = [0, before, *row, after]
        margin = (max(values) - min(values)) / 8 or 1
        across = Axis(-1.6, len(rows[0]) + 0.6, "Posición")
        up = Axis(min(values) - margin, max(values) + margin, "Valor")
        degree = f"un polinomio de grado {len(rows) - 2 - depth}"
        yield Frame(
            f"Fila {depth + 1}: {degree if any(row) else 'todo ceros'}.",
            [Plot(across, up, [*marks, *ends])],
        )


def recipe(report: list[Series]) -> Frames:
    """Los pesos de la primera serie, y lo que aporta cada número."""
    series = report[0]
    pairs = zip(series, weights(len(series)), strict=True)
    rows = [list(map(number, (n, weight, n * weight))) for n, weight in pairs]
    caption = f"Los productos suman {number(forecasts([series])[0])}."
    yield Frame(caption, [Table(["Número", "Peso", "Producto"], rows)])


def _extending(report: list[Series], way: int) -> Frames:
    found = forecasts([series[::way] for series in report])
    longest = max(map(len, report))
    most = budget(200, longest * longest, 200_000)
    depth = longest
    if len(report) <= MOST_LABELLED:
        depth = max(len(_triangle(series)) for series in report)
    size = min(longest, MOST_SIDE) + 1, min(depth, MOST_SIDE)
    for line in tally(found, ("Serie", "Suma"), most):
        rows = _triangle(report[line.at])
        new = forecasts([row[::way] for row in rows])
        near = [
            row[::way][-(MOST_SIDE - y) :][::way]
            for y, row in enumerate(rows[:MOST_SIDE])
        ]
        edge: list[tuple[Cell, ...]] = [
            (number(row[::way][-1]), Span(number(value), "active"))[::way]
            for row, value in zip(rows[:6], new, strict=False)
        ]
        headers = (
            ["Último", "Siguiente"] if way > 0 else ["Anterior", "Primero"]
        )
        title = "Las seis primeras filas" * (len(rows) > 6)
        yield line.frame(
            f"Serie {line.at + 1}: {'sigue' if way > 0 else 'antes va'} el "
            f"{number(new[0])}. Suma: {number(line.total)}.",
            [
                _grid(near, dict(enumerate(new)), way, size),
                Table(headers, edge, title=title),
            ],
            partial(
                titled, "El número nuevo de cada serie", found[: line.at + 1]
            ),
            {"Filas": len(rows), "Número nuevo": new[0]},
        )


def _triangle(series: Series) -> list[Series]:
    rows = [series]
    while any(rows[-1]) and len(rows[-1]) > 1:
        rows.append(differences(rows[-1]))
    return rows


def _grid(
    rows: list[Series], new: dict[int, int], way: int, size: tuple[int, int]
) -> Grid:
    """Las filas, cada una entre los huecos de la anterior."""
    width, height = size
    values: dict[tuple[int, int], int] = {}
    cells = bytearray(width * height)
    for y, row in enumerate(rows):
        for x, value in enumerate(row, y // 2 + (way < 0)):
            values[x, y] = value
            cells[y * width + x] = 1 + (value >= 0) + (value > 0)
        if y in new:
            x = y // 2 + len(row) * (way > 0)
            values[x, y], cells[y * width + x] = new[y], 4

    def why(x: int, y: int) -> Explanation:
        if (x, y) not in values:
            return Explanation("Aquí no hay ningún número.")
        left, value = x - 1 + y % 2, number(values[x, y])
        if cells[y * width + x] == 4:
            sign, a, b = "+−"[way < 0], (x - way, y), (left + (way < 0), y + 1)
        else:
            sign, a, b = "−", (left + 1, y - 1), (left, y - 1)
        if a not in values or b not in values:
            return Explanation(f"Vale {value}.")
        role: Role = "ink"
        text = f"{_sum(values[a], sign, values[b])} = {value}."
        return Explanation(text, [(*a, role), (*b, role)])

    labels = []
    if width <= MOST_LABELLED and all(-100 < v < 1000 for v in values.values()):
        places = ((x, y) for y in range(height) for x in range(width))
        labels = [number(values[p]) if p in values else "" for p in places]
    return Grid(
        width, bytes(cells), SIGNS, labels=labels, hexagonal=True, explain=why
    )


def _sum(a: int, sign: str, b: int) -> str:
    return f"{number(a)} {sign} " + (f"({number(b)})" if b < 0 else number(b))
