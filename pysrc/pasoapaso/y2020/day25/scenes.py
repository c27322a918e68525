"""Los exponentes, en filas: el bebé pisa una, y el gigante, una columna."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Panel,
    Path,
    Plot,
    Point,
    Span,
    Table,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day25 import solution
from pasoapaso.y2020.day25.solution import BASE, MODULUS, Keys

WIDEST_GRID = 14  # Con más columnas, los valores ya no se leen.
MOST_FRAMES = 60  # Por cada una de las dos series.
LEGEND = [
    Key("Sin calcular", "empty"),
    Key("Pasos de bebé", "c1"),
    Key("Pasos de gigante", "c2"),
    Key("Encuentro", "good"),
]


class Search(NamedTuple):
    """Una búsqueda ya terminada: los valores por los que pasa cada serie."""

    modulus: int
    babies: list[int]
    giants: list[int]
    secret: int


def part1(keys: Keys, *, modulus: int = MODULUS) -> Frames:
    """Los pasos de bebé, los de gigante y la clave que sale del encuentro."""
    answer = solution.part1(keys, modulus=modulus)
    search = _search(keys.card, modulus)
    stride, total = len(search.babies), len(search.giants)
    for done, value in thin(search.babies, MOST_FRAMES):
        caption = f"Apuntamos que tras {count(done, 'vuelta')} sale {value}."
        yield _frame(caption, search, done + 1, 0)
    for done, value in thin(search.giants, MOST_FRAMES):
        where = (
            f"Zancada {done}: {count(stride, 'vuelta')} más atrás hay un"
            if done
            else "El gigante, sin saber en qué fila está, sale de la clave"
        )
        news = "¡Está apuntado!" if done + 1 == total else "No está apuntado."
        yield _frame(f"{where} {value}. {news}", search, stride, done + 1)
    leaps, rest = divmod(search.secret, stride)
    caption = (
        f"El secreto es {leaps} × {stride} + {rest} = {search.secret}. La otra "
        f"clave, {keys.door}, elevada a {search.secret} da {answer}."
    )
    last = _frame(caption, search, stride, total)
    yield last._replace(answer=answer, step=stride + total)


def scatter(keys: Keys, *, modulus: int = MODULUS) -> Frames:
    """Las potencias no crecen: saltan sin orden aparente. Módulos pequeños."""
    afford("Dibujar todas las potencias", memory=1000 * modulus)
    secret = _search(keys.card, modulus).secret
    points = [
        (loops, pow(BASE, loops, modulus)) for loops in range(modulus - 1)
    ]
    marks: list[Mark] = [
        Path([(0, keys.card), (modulus - 1, keys.card)], "muted"),
        Path(points[: secret + 1], "c1", dotted=True),
        Path(points[secret + 1 :], "plain", dotted=True),
        Point(secret, keys.card, "active"),
    ]
    legend = [
        Key("Antes de la clave", "c1"),
        Key(f"La clave, {keys.card}", "active"),
        Key("Después", "plain"),
    ]
    axes = Axis(0, modulus - 1, "Vueltas"), Axis(0, modulus - 1, "Valor")
    yield Frame(
        f"El {keys.card} aparece tras {count(secret, 'vuelta')}.",
        [Plot(*axes, marks, legend)],
        stats={"Secreto": secret},
    )


def _search(key: int, modulus: int) -> Search:
    steps = solution.baby_steps(modulus)
    secret = solution.loop_size(key, steps, modulus)
    giants = solution.giant_steps(key, len(steps), modulus)
    walked = list(islice(giants, secret // len(steps) + 1))
    return Search(modulus, list(steps), walked, secret)


def _frame(caption: str, search: Search, babies: int, giants: int) -> Frame:
    """El momento en que van tantos pasos de cada serie."""
    # El primer valor del gigante es la propia clave: aún no ha dado un paso.
    stats = {"Pasos de bebé": babies, "Pasos de gigante": max(giants - 1, 0)}
    stats["Valor"] = (
        search.giants[giants - 1] if giants else search.babies[babies - 1]
    )
    stride, step = len(search.babies), babies + giants - 1
    panels: list[Panel]
    if max(stride, search.modulus // stride) <= WIDEST_GRID:
        panels = [_grid(search, babies, giants)]
    else:
        panels = [_map(search, babies, giants), _latest(search, babies, giants)]
    state = partial(_series, search, babies, giants)
    return Frame(caption, panels, stats, step, state=state)


def _series(search: Search, babies: int, giants: int) -> str:
    both = {
        "Pasos de bebé, con el valor tras cada vuelta": search.babies[:babies],
        "Pasos de gigante, con el valor tras cada zancada": search.giants[
            :giants
        ],
    }
    return "\n\n".join(
        titled(heading, (f"{at}: {value}" for at, value in enumerate(values)))
        for heading, values in both.items()
        if values
    )


def _grid(search: Search, babies: int, giants: int) -> Grid:
    """Una casilla por exponente, con su valor si ya lo conocemos."""
    stride = len(search.babies)
    starts = range(0, search.modulus - 1, stride)
    cells = bytearray(len(starts) * stride)
    labels = [""] * len(cells)
    for at, value in enumerate(search.babies[:babies]):
        cells[at], labels[at] = 1, str(value)
    for leaps, value in enumerate(search.giants[:giants]):
        at = search.secret - leaps * stride
        cells[at], labels[at] = cells[at] + 2, str(value)
    return Grid(
        stride,
        bytes(cells),
        LEGEND,
        labels=labels,
        columns=[f"+{column}" for column in range(stride)],
        rows=[str(start) for start in starts],
        explain=partial(_why, search, cells),
    )


def _why(search: Search, cells: bytearray, x: int, y: int) -> Explanation:
    loops = y * len(search.babies) + x
    fate = (
        "No lo hemos calculado.",
        "Es un paso de bebé: conocemos su exponente.",
        "El gigante lo pisa, pero no sabe su exponente: no está apuntado.",
        "Aquí el gigante pisa un valor apuntado, y ya sabe dónde está.",
    )[cells[loops]]
    value = pow(BASE, loops, search.modulus)
    return Explanation(f"Tras {count(loops, 'vuelta')} sale {value}. {fate}")


def _map(search: Search, babies: int, giants: int) -> Plot:
    """La misma cuadrícula, de tan lejos que las series son dos líneas."""
    stride = len(search.babies)
    row, column = divmod(search.secret, stride)
    marks: list[Mark] = [Path([(0, 0), (babies - 1, 0)], "c1")]
    if giants:
        reached = row - giants + 1
        marks += [
            Path([(column, row), (column, reached)], "c2"),
            Point(column, row, "ink"),
            Point(column, reached, "c2" if reached else "good"),
        ]
    else:
        marks.append(Point(babies - 1, 0, "c1"))
    rows = max(stride, row)
    return Plot(
        Axis(0, stride, "Columna"),
        Axis(rows, -rows / 20, "Fila"),
        marks,
        [*LEGEND[1:], Key("La clave", "ink")],
        f"Los exponentes, en filas de {number(stride)}",
        aspect=1.3,
    )


def _latest(search: Search, babies: int, giants: int) -> Table:
    """Los últimos pasos de la serie que está en marcha."""
    if not giants:
        recent = range(babies)[-5:]
        listed = [[str(at), str(search.babies[at])] for at in recent]
        return Table(["Vueltas", "Valor"], listed, title="El bebé apunta")
    met = Span(f"sí: {search.secret % len(search.babies)}", "good")
    rows: list[list[Cell]] = [
        [str(at), str(search.giants[at]), "no"] for at in range(giants)[-5:]
    ]
    if giants == len(search.giants):
        rows[-1][-1] = met
    return Table(
        ["Zancada", "Valor", "¿Apuntado?"], rows, title="El gigante busca"
    )
