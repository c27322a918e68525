"""El árbol frondoso de las cuentas posibles, y el flaco de las deshechas."""

from collections.abc import Iterator
from functools import partial
from operator import add, mul

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Node,
    Path,
    Plot,
    Point,
    Role,
    Span,
    Table,
    titled,
    tree,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import number, shorten
from pasoapaso.y2024.day07 import naive, program
from pasoapaso.y2024.day07.solution import Equation, searches

MOST_WIDE = 10  # Valores que se dibujan de un nivel.
MOST_LABELLED = 26  # Cifras en un nivel.
UNDOS = program.unadd, program.unmultiply, program.unjoin
KEYS = [
    Key("Restar", "c1", "−"),
    Key("Dividir", "c2", "÷"),
    Key("Cortar", "c3", "||"),
]
SIGNS = "+", "×", "||"

Levels = list[set[int]]


def part1(equations: list[Equation]) -> Frames:
    """Cada línea, deshecha con restas y divisiones."""
    return _lines(equations, joins=False)


def part2(equations: list[Equation]) -> Frames:
    """Y también cortando las últimas cifras."""
    return _lines(equations, joins=True)


def forward(equations: list[Equation]) -> Frames:
    """Todo lo que puede salir de la primera línea."""
    target, numbers = equations[0]

    def node(value: int, rest: list[int], edge: Role) -> Node:
        if not rest:
            return Node(
                str(value), (), "good" if value == target else "plain", edge
            )
        sides = zip(
            naive.results([value, rest[0]], [add, mul]), KEYS, strict=False
        )
        children = [node(result, rest[1:], key.role) for result, key in sides]
        return Node(str(value), children, edge=edge)

    legend = [
        Key("Sumar (izquierda)", "c1"),
        Key("Multiplicar (derecha)", "c2"),
    ]
    plot = tree(node(numbers[0], numbers[1:], "plain"), legend=legend)
    yield Frame(f"{target}: {' '.join(map(str, numbers))}", [plot])


def widths(equations: list[Equation]) -> Frames:
    """Los valores de cada nivel, sumando las líneas más largas."""
    most = max(len(numbers) for _, numbers in equations)
    longest = [each for each in equations if len(each[1]) == most]
    found = [levels for _, levels in searches(longest, joins=True)]
    back = [sum(len(levels[at]) for levels in found) for at in range(most)]
    forth = [len(longest) * 3**at for at in range(most)]
    marks: list[Mark] = [
        Path(list(enumerate(forth)), "bad"),
        Path(list(enumerate(back)), "good"),
        Label(most - 1.3, forth[-1], "Hacia delante", "left"),
        Label(most - 3, back[-3], "Hacia atrás", "above"),
    ]
    ticks = [(10.0**n, number(10**n)) for n in range(1, 8, 2)]
    up = Axis(10, 2 * forth[-1], "Valores", ticks, log=True)
    yield Frame(
        f"En las {len(longest)} líneas de {most} números: {number(sum(forth))} "
        f"valores hacia delante, y {number(sum(back))} hacia atrás.",
        [
            Plot(
                Axis(0, most - 1, "Operadores decididos"), up, marks, aspect=1.5
            )
        ],
    )


def _lines(equations: list[Equation], joins: bool) -> Frames:
    worths = [worth for worth, _ in searches(equations, joins)]
    aspect = 1.5 if all(len(each) < 6 for _, each in equations) else 1
    for line in tally(worths, most=120):
        target, numbers = equation = equations[line.at]
        ((worth, levels),) = searches([equation], joins)
        story = f"{target} no sale de ninguna manera"
        if worth:
            story = f"{target} = {_witness(numbers, levels, joins)}"
        rows: list[list[Cell]] = [
            [
                Span(text, "active") if at == line.at else text,
                "" if at > line.at else "✓" if worths[at] else "✗",
            ]
            for at in line.near
            for goal, terms in [equations[at]]
            for text in [shorten(f"{goal}: {' '.join(map(str, terms))}", 30)]
        ]
        yield line.frame(
            f"Línea {line.at + 1}: {story}. Van {number(line.total)}.",
            [
                _undoing(numbers, levels, joins, aspect),
                Table(["Línea", ""], rows),
            ],
            partial(_verdicts, equations, worths, line.at + 1),
            {"Valores probados": sum(map(len, levels))},
        )


def _options(value: int, last: int, joins: bool) -> Iterator[tuple[int, int]]:
    """Qué operador se puede deshacer, y qué deja."""
    for at, undo in enumerate(UNDOS[: 2 + joins]):
        if before := undo(value, last):
            yield at, before


def _witness(numbers: list[int], levels: Levels, joins: bool) -> str:
    """Unos operadores que sirven, rehaciendo la cuenta por los niveles."""
    value, words = numbers[0], [str(numbers[0])]
    for last, level in zip(numbers[1:], levels[-2::-1], strict=True):
        at, value = next(
            (at, after)
            for after in sorted(level)
            for at, before in _options(after, last, joins)
            if before == value
        )
        words += SIGNS[at], str(last)
    return " ".join(words)


def _undoing(
    numbers: list[int], levels: Levels, joins: bool, aspect: float
) -> Plot:
    """Arriba, el objetivo. Un valor que no cabe se queda en un punto."""
    places = list(map(_spread, levels))
    links: list[Mark] = []
    nodes: list[Mark] = []
    for y, (place, last) in enumerate(zip(places, numbers[::-1], strict=True)):
        is_bottom = y == len(places) - 1
        room = len(place) * (2 + len(str(max(place, default=0))))
        fits = room <= MOST_LABELLED
        for value, x in place.items():
            options = [] if is_bottom else [*_options(value, last, joins)]
            if is_bottom and value == last:
                nodes.append(Point(x, y, "good", f"{value} ✓" if fits else "✓"))
            else:
                role: Role = "plain" if options else "muted"
                nodes.append(Point(x, y, role, str(value) * fits))
            for at, before in options:
                if (end := places[y + 1].get(before)) is not None:
                    _, colour, sign = KEYS[at]
                    label = f"{sign}{last}" * (fits and len(places) < 6)
                    links.append(Link(x, y, end, y + 1, colour, label))
    names = [shorten(str(each), 5) for each in reversed(numbers)]
    ticks = [(y + 0.5, name) for y, name in enumerate(names[:-1])]
    ticks.append((len(ticks), f"¿{names[-1]}?"))
    legend = [Key(f"{k.label} ({k.symbol})", k.role) for k in KEYS[: 2 + joins]]
    is_cropped = max(map(len, levels)) > MOST_WIDE
    return Plot(
        Axis(-1, 1, ticks=()),
        Axis(len(numbers) - 0.6, -0.4, "", ticks),
        links + nodes,
        legend,
        f"Solo los {MOST_WIDE} menores de cada nivel" * is_cropped,
        aspect=aspect,
    )


def _spread(level: set[int]) -> dict[int, float]:
    """Dónde va cada valor de un nivel, de mayor a menor."""
    row = sorted(level)[:MOST_WIDE]
    return {
        value: round((len(row) - 1 - 2 * at) / max(len(row), 2), 3)
        for at, value in enumerate(row)
    }


def _verdicts(equations: list[Equation], worths: list[int], done: int) -> str:
    lines = (
        f"{target}: {' '.join(map(str, numbers))} -> {'sí' if worth else 'no'}"
        for (target, numbers), worth in zip(
            equations, worths[:done], strict=False
        )
    )
    return titled("Cada línea, y si se puede llegar a su objetivo", lines)
