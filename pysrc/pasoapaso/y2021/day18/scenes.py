"""Una suma que se reduce paso a paso, y la tabla de sumar de toda la lista."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Node,
    Ramp,
    Span,
    Table,
    allowed,
    framed,
    height,
    thin,
    titled,
    tree,
    window,
)
from pasoapaso.spanish import number as spelled
from pasoapaso.y2021.day18 import program
from pasoapaso.y2021.day18.panels import (
    Moment,
    as_bars,
    as_text,
    as_tree,
    branches,
    turns,
    written,
)
from pasoapaso.y2021.day18.solution import (
    Number,
    Row,
    addition_table,
    hang,
    magnitude,
    routes,
    totals,
    weigh,
)

DEPTHS = {3**a * 2**b: a + b for a in range(5) for b in range(5)}  # Por peso.
MOST_STEPS = 70  # Los que se ven de uno en uno, entre todas las sumas.
MOST_TOTALS = 102
MOST_LINES = 100  # En cada lado de la tabla de sumar.
MOST_LABELLED = 7
SHADES = 250

Told = tuple[str, Moment]


def part1(numbers: list[Number]) -> Frames:
    """Las primeras sumas, cambio a cambio; las demás, ya reducidas."""
    told: list[Told] = []
    stats: list[dict[str, int | str]] = []
    steps: list[int] = []
    previous: Number = []
    room = MOST_STEPS
    kept = dict(thin(totals(numbers), MOST_TOTALS))
    for shown, (line, row) in enumerate(kept.items()):
        heading = f"Sumamos la línea {spelled(line + 1)}" if line else "Línea 1"
        if line and line - 1 not in kept:
            room = 0
            heading = f"Sumamos hasta la línea {spelled(line + 1)}"
        start = numbers[line]
        if line:
            start = program.join(previous, program.reduce(start))
        changes = list(_story(start))[:-1] if room else []
        told += [(f"{heading}. {text}", at) for text, at in changes[:room]]
        if len(changes) > room:
            heading = f"Nos saltamos el resto de la línea {line + 1}"
        elif not room:
            heading += " y reducimos de una vez"
        room = max(0, room - len(changes))
        previous, size = _unweighed(row), magnitude(row)
        news = f"{heading}. Queda reducido, con magnitud {size}."
        told.append((news, Moment(previous)))
        stats += [{"Línea": line + 1}] * (len(told) - len(stats) - 1)
        stats.append({"Línea": line + 1, "Magnitud": size})
        steps += [at + line - shown for at in range(len(steps), len(told))]
    frames = zip(_frames(told), stats, steps, strict=True)
    *others, last = [f._replace(stats=row, step=at) for f, row, at in frames]
    yield from others
    yield last._replace(answer=size)


def reduction(numbers: list[Number]) -> Frames:
    """La suma de las dos primeras líneas, cambio a cambio."""
    return _frames(list(_story(program.join(*numbers[:2]))))


def shape(numbers: list[Number]) -> Frames:
    """El primer número como árbol y como lista de hojas."""
    number = numbers[0]
    rows = [
        [name, *[str(leaf[field]) for leaf in number]]
        for field, name in enumerate(["Valor", "Profundidad"])
    ]
    plot = as_tree(Moment(number), _levels([number]))
    yield Frame(written(number), [plot, Table([""] * len(rows[0]), rows)])


def weights(numbers: list[Number]) -> Frames:
    """Lo que aporta a la magnitud cada hoja del primer número."""
    paths, weighed = list(routes(numbers[0])), weigh(numbers[0])
    nodes = {
        path: Node(str(value), role="soft")
        for path, (value, _) in zip(paths, weighed, strict=True)
    }
    rows = [
        [str(value), path, str(weight), str(value * weight)]
        for path, (value, weight) in zip(paths, weighed, strict=True)
    ]
    total = ["", "", "Total", str(sum(v * w for v, w in weighed))]
    for at, path in enumerate(paths):
        lit = nodes[path]._replace(role="active", edge="active")
        root = branches(nodes | {path: lit})
        marked: list[Sequence[Cell]] = [*rows, total]
        marked[at] = [Span(text, "active") for text in rows[at]]
        factors = " × ".join("3" if turn == "I" else "2" for turn in path)
        yield Frame(
            f"El {lit.label} sube hasta la raíz multiplicado por {factors}.",
            [
                tree(root, turns(path), levels=height(root)),
                Table(["Hoja", "Camino", "Peso", "Aporta"], marked),
            ],
        )


def part2(numbers: list[Number]) -> Frames:
    """La tabla de sumar se llena fila a fila; al lado, la mejor suma."""
    table = list(addition_table(numbers))
    best_row = table.index(max(table, key=max))
    best_column = table[best_row].index(max(table[best_row]))
    rows = window(len(table), best_row, allowed(MOST_LINES))
    columns = window(len(table), best_column, allowed(MOST_LINES))
    grid = _table(numbers, table, rows, columns)
    note = " Solo se ve una parte de la tabla." * (len(rows) < len(table))
    leaders = [
        max((table[a][b], a, b) for b in columns if a != b) for a in rows
    ]
    for done, line in thin(rows, 51):
        size, a, b = max(leaders[: done + 1])
        seen = (done + 1) * grid.width
        hidden = len(grid.cells) - seen
        x, y, reach = b - columns[0], a - rows[0], max(0.5, grid.width / 45)
        filled = grid._replace(
            cells=grid.cells[:seen] + bytes(hidden),
            labels=grid.labels and [*grid.labels[:seen], *[""] * hidden],
            marks=[framed(x, y, reach, "active")],
        )
        winner = _sum(numbers[a], numbers[b])
        bars = as_bars(Moment(winner), 10, "Las hojas de la mejor suma")
        verdict = "Por ahora gana" if hidden else "Gana"
        yield Frame(
            f"{verdict} la línea {a + 1} más la {b + 1}, con magnitud {size}. "
            f"Al revés dan {table[b][a]}.{note}",
            [filled, bars._replace(legend=())],
            stats={"Filas hechas": line + 1, "Mayor magnitud": size},
            step=line,
            answer=None if hidden else size,
            state=partial(_table_text, table[: line + 1] if hidden else table),
        )


def _table_text(table: list[list[int]]) -> str:
    return titled(
        "La magnitud de la línea de la fila más la de la columna",
        (
            " ".join(f"{'.' if a == b else n:>4}" for b, n in enumerate(row))
            for a, row in enumerate(table)
        ),
    )


def _table(
    numbers: list[Number], table: list[list[int]], rows: range, columns: range
) -> Grid:
    sizes = [None if a == b else table[a][b] for a in rows for b in columns]
    known = [size for size in sizes if size is not None]
    low, high = min(known), max(known)
    cells = bytes(
        1 if size is None else 2 + SHADES * (size - low) // (high - low or 1)
        for size in sizes
    )

    def why(x: int, y: int) -> Explanation:
        a, b = rows[y], columns[x]
        if a == b:
            return Explanation("Una línea no se suma consigo misma.")
        total = written(_sum(numbers[a], numbers[b])).replace(",", ", ")
        text = (
            f"La línea {a + 1} más la {b + 1} da {total}, de magnitud "
            f"{table[a][b]}. Al revés, {table[b][a]}."
        )
        if b not in rows or a not in columns:
            return Explanation(text)
        return Explanation(text, [(a - columns[0], b - rows[0], "ink")])

    grid = Grid(
        len(columns),
        cells,
        [Key("", "empty"), Key("", "empty")],
        "La línea de la fila más la de la columna",
        Ramp("Magnitud", str(low), str(high), top=2 + SHADES),
        explain=why,
    )
    if len(table) > MOST_LABELLED:
        return grid
    names = [str(line + 1) for line in rows]
    labels = ["—" if size is None else str(size) for size in sizes]
    return grid._replace(labels=labels, rows=names, columns=names)


def _sum(left: Number, right: Number) -> Number:
    return program.reduce(
        program.join(program.reduce(left), program.reduce(right))
    )


def _unweighed(row: Row) -> Number:
    return [(value, DEPTHS[weight]) for value, weight in hang(row, 1)]


def _story(number: Number) -> Iterator[Told]:
    for state in islice(program.steps(number), MOST_STEPS + 2):
        moment = Moment(state, program.culprit(state))
        yield _news(moment), moment


def _news(moment: Moment) -> str:
    values = [value for value, _ in moment.number]
    if moment.at is None:
        return "Ni pares demasiado hondos ni hojas de más de 9: está reducido."
    first = values[moment.at]
    if not moment.explodes:
        return f"El {first} se divide en [{first // 2},{first - first // 2}]."
    left, right = (
        f"el {values[source]} se suma al {values[target]}"
        if 0 <= target < len(values)
        else f"el {values[source]} se pierde"
        for source, target in moment.throws
    )
    return f"Explota [{first},{values[moment.at + 1]}]: {left} y {right}."


def _levels(numbers: list[Number]) -> int:
    return 1 + max(depth for number in numbers for _, depth in number)


def _frames(told: list[Told]) -> Frames:
    numbers = [moment.number for _, moment in told]
    top = max(10, *[value for number in numbers for value, _ in number])
    width = max(len(written(number)) for number in numbers)
    levels = _levels(numbers)
    for caption, moment in told:
        yield Frame(
            caption,
            [
                as_tree(moment, levels),
                as_bars(moment, top),
                as_text(moment, width),
            ],
            state=partial(written, moment.number),
        )
