"""El trineo, que sale por un borde y entra por el otro."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, islice
from math import prod

from pasoapaso.scenes import (
    CATEGORIES,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Point,
    Span,
    Table,
    boxed,
    framed,
    grid_text,
    thin,
    window,
)
from pasoapaso.scenes.maps import Place, Stamps, crop, sketch, stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day03.solution import (
    SLOPES,
    TREE,
    Forest,
    Slope,
    crashes,
    descent,
)

MOST_ROWS = 18
MOST_COLUMNS = 40
GROUND = [
    Key("", "empty", "."),
    Key("Árbol", "soft", "#"),
    Key("Cae en la nieve", "pending", "O"),
    Key("Choca", "bad", "X"),
]


def part1(forest: Forest, *, right: int = 3, down: int = 1) -> Frames:
    """Una bajada, salto a salto."""
    slope, ground = (right, down), sketch(forest, GROUND)
    shown = thin(_running_crashes(forest, slope), 350)
    for jump, hits in shown:
        yield Frame(
            f"{_landing(forest, slope, jump)} {_so_far(hits)}",
            [_map(forest, ground, slope, jump)],
            stats={
                "Fila": jump * down,
                "Columna": jump * right % len(forest[0]),
                "Choques": hits,
            },
            step=jump,
            state=partial(_tracks, forest, slope, jump),
            answer=hits if jump == shown[-1][0] else None,
        )


def part2(forest: Forest) -> Frames:
    """Las cinco bajadas, una detrás de otra."""
    totals: list[int] = []
    step, ground = 0, sketch(forest, GROUND)
    for slope in SLOPES:
        for jump, hits in thin(_running_crashes(forest, slope), 45):
            frame = Frame(
                f"{_landing(forest, slope, jump)} {_so_far(hits)}",
                [_map(forest, ground, slope, jump), _scores([*totals, hits])],
                stats={
                    "Pendiente": _name(slope),
                    "Fila": jump * slope[1],
                    "Choques": hits,
                },
                step=step + jump,
                state=partial(_tracks, forest, slope, jump),
            )
            yield frame
        totals.append(hits)
        step += jump + 1
    factors, product = " × ".join(map(number, totals)), prod(totals)
    caption = f"Multiplicamos: {factors} = {number(product)}."
    yield frame._replace(caption=caption, answer=product)


def copies(forest: Forest) -> Frames:
    """La misma bajada, con copias del mapa y sin ellas: para mapas pequeños."""
    slope, width = SLOPES[1], len(forest[0])
    times = (len(forest) - 1) * slope[0] // width + 1
    wide = [row * times for row in forest]
    for jump, hits in enumerate(_running_crashes(forest, slope)):
        unrolled = _map(wide, sketch(wide, GROUND), slope, jump)
        unrolled = unrolled._replace(
            title="Con copias",
            columns=[f"Desde la {at * width}" for at in range(times)],
            marks=[*unrolled.marks, *_borders(forest, times)],
        )
        folded = _map(forest, sketch(forest, GROUND), slope, jump)
        folded = folded._replace(title="Con el resto")
        caption = f"{_landing(forest, slope, jump)} {_so_far(hits)}"
        yield Frame(caption, [unrolled, folded])


def fan(forest: Forest) -> Frames:
    """Los primeros saltos de las cinco pendientes, desde la misma esquina."""
    width, height = 22, min(len(forest), MOST_ROWS)
    wide = [(row * width)[:width] for row in forest[:height]]
    marks: list[Mark] = []
    for (right, down), role in zip(SLOPES, CATEGORIES, strict=False):
        last = min((width - 1) // right, (height - 1) // down)
        marks.append(Link(0, 0, last * right, last * down, role))
        marks += [Point(n * right, n * down, role) for n in range(1, last + 1)]
    cells = bytes(symbol == TREE for symbol in "".join(wide))
    legend = [Key("", "empty"), Key("Árbol", "muted")]
    rows: list[list[Cell]] = [
        [Span(_name(slope), role), str(crashes(forest, slope))]
        for slope, role in zip(SLOPES, CATEGORIES, strict=False)
    ]
    yield Frame(
        "El principio de cada bajada, y sus choques en todo el mapa.",
        [
            Grid(width, cells, legend, marks=marks),
            Table(["Pendiente", "Choques"], rows),
        ],
    )


def _running_crashes(forest: Forest, slope: Slope) -> Iterator[int]:
    landings = descent(forest, slope)
    return accumulate(int(forest[y][x] == TREE) for x, y in landings)


def _name(slope: Slope) -> str:
    return f"derecha {slope[0]}, abajo {slope[1]}"


def _so_far(hits: int) -> str:
    return f"Lleva {count(hits, 'choque')}."


def _landing(forest: Forest, slope: Slope, jump: int) -> str:
    if not jump:
        return "Salida: fila 0, columna 0."
    width, far, y = len(forest[0]), jump * slope[0], jump * slope[1]
    column = f"{far} % {width} = {far % width}" if far >= width else far
    ground = "árbol" if forest[y][far % width] == TREE else "nieve"
    return (
        f"Salto {number(jump)}: fila {number(y)}, columna {column}, {ground}."
    )


def _borders(forest: Forest, times: int) -> list[Mark]:
    width, height = len(forest[0]), len(forest)
    return [boxed(at * width, 0, width, height) for at in range(times)]


def _map(forest: Forest, ground: Grid, slope: Slope, jump: int) -> Grid:
    """Los alrededores del trineo tras ese salto, con su rastro."""
    (right, down), width = slope, len(forest[0])
    first = -(-window(len(forest), jump * down, MOST_ROWS).start // down)
    places = [(at * right % width, at * down) for at in range(first, jump + 1)]
    past = places[:-1] if width <= MOST_COLUMNS else []
    marks = [mark for place in past for mark in _trail(*place, slope, width)]
    marks.append(framed(*places[-1]))
    grid = ground._replace(marks=marks, explain=partial(_why, forest, slope))
    return crop(grid, places[-1], MOST_COLUMNS, MOST_ROWS, _dents(grid, places))


def _dents(ground: Grid, places: Iterable[Place]) -> Stamps:
    return (((x, y), ground.cells[y * ground.width + x] + 2) for x, y in places)


def _trail(x: int, y: int, slope: Slope, width: int) -> list[Mark]:
    """La línea de un salto, partida en dos si cruza el borde."""
    right, down = slope
    if right > width:
        return []
    margin = 0.4 / max(slope)  # Para no tapar el símbolo de las casillas.
    legs = [(x, margin, 1 - margin)]
    if x + right >= width:
        edge = (width - 0.5 - x) / right
        legs = [(x, margin, edge), (x - width, edge, 1 - margin)]
    return [
        Link(
            at + a * right, y + a * down, at + b * right, y + b * down, "active"
        )
        for at, a, b in legs
    ]


def _scores(totals: list[int]) -> Table:
    rows: list[list[Cell]] = [[_name(slope), ""] for slope in SLOPES]
    for row, hits in zip(rows, totals, strict=False):
        row[1] = number(hits)
    rows[len(totals) - 1][1] = Span(number(totals[-1]), "active")
    return Table(["Pendiente", "Choques"], rows)


def _why(forest: Forest, slope: Slope, x: int, y: int) -> Explanation:
    jump, skipped = divmod(y, slope[1])
    if skipped:
        return Explanation(
            f"El trineo baja de {slope[1]} en {slope[1]}: no cae en la fila "
            f"{y}."
        )
    landing = jump * slope[0] % len(forest[0])
    text = _landing(forest, slope, jump)
    if landing == x:
        return Explanation(f"El trineo pisa aquí. {text}")
    text = f"El trineo no pisa la columna {x} de esta fila. {text}"
    return Explanation(text, [(landing, y, "ink")])


def _tracks(forest: Forest, slope: Slope, jump: int) -> str:
    """El mapa entero, con «O» o «X» donde ha caído el trineo."""
    places = islice(descent(forest, slope), jump + 1)
    ground = sketch(forest, GROUND)
    return grid_text(stamped(ground, _dents(ground, places)))
