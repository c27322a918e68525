"""Un diseño como una fila de franjas, y las toallas como arcos entre cortes."""

from collections.abc import Callable
from functools import partial
from math import acos, cos, log10, sin

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Mark,
    Node,
    Path,
    Plot,
    Rect,
    Role,
    budget,
    diagram,
    number_label,
    titled,
    tree,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import SUPERSCRIPTS, count, listing, number
from pasoapaso.y2024.day19.solution import (
    LONGEST_TOWEL,
    Order,
    Trie,
    plant,
    table,
    totals,
)

MOST_LABELLED = 14  # Franjas con las que cada corte lleva su número.
ROW, ROW_HEIGHT = 20, 1.5
MOST_ARCS = 15_000  # Entre todos los fotogramas.
STRIPES: dict[str, Role] = {
    "w": "white",
    "u": "c1",
    "b": "black",
    "r": "bad",
    "g": "good",
}
FATES = [
    Key("Una solución", "strong"),
    Key("Lo más lejos que se llega", "bad"),
    Key("Otras toallas", "soft"),
    Key("Fuera de alcance", "muted"),
]
ON_TOP = "strong", "bad", "active"

Arc = tuple[int, int]  # Los cortes en que empieza y acaba una toalla.


def part1(order: Order) -> Frames:
    """Cada diseño, con las toallas que encajan y un camino entre ellas."""
    return _designs(order, counting=False)


def part2(order: Order) -> Frames:
    """Y, debajo, de cuántas maneras se llega a cada corte."""
    return _designs(order, counting=True)


def sweep(order: Order, *, counting: int = 0) -> Frames:
    """El primer diseño, corte a corte."""
    design = order.designs[0]
    arcs, ways = _arcs(design, order), table(design, plant(order.towels))
    legend = [Key("Sale de aquí", "active"), Key("Ya usada", "strong")]
    for cut, here in enumerate(ways):
        used = [(a, b) for a, b in arcs if a <= cut and ways[a]]
        roles: dict[Arc, Role] = {
            arc: "active" if arc[0] == cut else "strong" for arc in used
        }
        known = [
            sum(ways[a] for a, b in used if b == at) for at in range(len(ways))
        ]
        known[0] = 1
        fitting = listing(design[a:b] for a, b in used if a == cut)
        story = (
            f"se llega de {count(here, 'manera')}" if counting else "se llega"
        )
        if not here:
            story = "no se llega, y nos lo saltamos"
        elif cut == len(design):
            story += ", y es el último"
        else:
            story += (
                f". Seguimos con {fitting}" if fitting else ", y ahí se acaba"
            )
        labels = list(map(str, known)) if counting else _ticks(known)
        labels[cut] = f"[{labels[cut]}]"
        yield Frame(
            f"Al corte {cut} {story}.",
            [_draw(design, len(design), roles, labels, legend)],
        )


def trie(order: Order) -> Frames:
    """El árbol de las toallas, y lo que se recorre desde el primer corte."""
    design = order.designs[0]

    def branches(node: Trie, start: str) -> list[Node]:
        return [
            Node(
                start + colour,
                branches(rest, start + colour),
                "strong" if is_towel else "empty",
                "active" if design.startswith(start + colour) else "plain",
            )
            for colour, (is_towel, rest) in node.items()
        ]

    legend = [Key("Toalla", "strong"), Key("Solo un comienzo", "empty")]
    root = Node("·", branches(plant(order.towels), ""), "empty")
    yield Frame(
        f"Leemos {design} desde el corte 0.", [tree(root, legend=legend)]
    )


def _designs(order: Order, counting: bool) -> Frames:
    root, found = plant(order.towels), totals(order)
    worth: Callable[[int], int] = int if counting else bool
    longest = max(map(len, order.designs))
    most = budget(80, longest * max(map(len, order.towels)) // 2 + 1, MOST_ARCS)
    top = max(4, len(str(max(found))) + 1)
    for line in tally(map(worth, found), ("Diseño", "Van"), most):
        design = order.designs[line.at]
        arcs, ways = _arcs(design, order), table(design, root)
        roles: dict[Arc, Role] = {
            (a, b): "soft" if ways[a] else "muted" for a, b in arcs
        }
        cut = far = max(at for at, here in enumerate(ways) if here)
        while cut:
            start = min(a for a, b in arcs if b == cut and ways[a])
            roles[start, cut], cut = "strong" if ways[-1] else "bad", start
        labels = list(map(number_label, ways)) if counting else _ticks(ways)
        panels = [_draw(design, longest, roles, labels, FATES)]
        if counting and longest > MOST_LABELLED:
            panels.append(_growth(ways, top))
        if not ways[-1]:
            story = f"imposible; no se pasa del corte {far}, de {len(design)}"
        else:
            story = count(ways[-1], "manera") if counting else "se puede formar"
        yield line.frame(
            f"Diseño {line.at + 1}: {story}. Van {number(line.total)}.",
            panels,
            partial(_so_far, order, found, counting, line.at + 1),
            {"Aporta": int(worth(ways[-1]))},
        )


def _arcs(design: str, order: Order) -> list[Arc]:
    towels = set(order.towels)
    return [
        (start, end)
        for start in range(len(design))
        for end in range(start + 1, min(start + LONGEST_TOWEL, len(design)) + 1)
        if design[start:end] in towels
    ]


def _ticks(ways: list[int]) -> list[str]:
    return ["✓" if here else "·" for here in ways]


def _draw(
    design: str,
    longest: int,
    roles: dict[Arc, Role],
    labels: list[str],
    legend: list[Key],
) -> Plot:
    """En hasta tres renglones, donde quepa un diseño de `longest` franjas."""
    rows = min(3, -(-longest // ROW))
    width = -(-longest // rows)
    tallest = max([4, *(b - a for a, b in roles)])
    marks: list[Mark] = []
    for at, colour in enumerate(design):
        x, y = at % width, at // width * -ROW_HEIGHT
        label = colour * (width <= 2 * ROW)
        marks.append(Rect(x, y - 0.3, x + 1, y, STRIPES[colour], label))
    for a, b in sorted(roles, key=lambda arc: roles[arc] in ON_TOP):
        for row in range(a // width, (b - 1) // width + 1):
            points = _arch(a - row * width, b - row * width, width, 24 // rows)
            high, floor = (b - a) / tallest, row * -ROW_HEIGHT
            curve = [(x, round(floor + high * y, 2)) for x, y in points]
            marks.append(Path(curve, roles[a, b]))
    if longest <= MOST_LABELLED:
        marks += [
            Label(x, -0.3, text, "below") for x, text in enumerate(labels)
        ]
    ys = 1 - rows * ROW_HEIGHT, 1
    return diagram((0, width), ys, marks, legend, aspect=3.6 / (rows + 0.5))


def _arch(a: int, b: int, width: int, steps: int) -> list[tuple[float, float]]:
    """Lo que cae dentro del renglón de un arco de alto 1, entre `a` y `b`."""
    middle, half = (a + b) / 2, (b - a) / 2
    first, last = (
        acos((middle - x) / half) for x in (max(a, 0), min(b, width))
    )
    angles = (first + (last - first) * at / steps for at in range(steps + 1))
    return [(round(middle - half * cos(t), 2), sin(t)) for t in angles]


def _growth(ways: list[int], top: int) -> Plot:
    """Una barra por corte, tan alta como cifras tiene su cuenta."""
    marks = [
        Rect(cut - 0.4, -0.5, cut + 0.4, round(log10(here), 2), "strong")
        for cut, here in enumerate(ways)
        if here
    ]
    top = max(top, len(str(max(ways))))
    powers = range(0, top + 1, -(-top // 4))
    ticks = [(n, f"10{str(n).translate(SUPERSCRIPTS)}") for n in powers]
    up = Axis(-0.5, top, "Maneras", ticks)
    return Plot(Axis(-0.5, len(ways) - 0.5, "Corte"), up, marks, aspect=2.2)


def _so_far(order: Order, found: list[int], counting: bool, done: int) -> str:
    lines = (
        f"{design}: {ways if counting else 'sí' if ways else 'no'}"
        for design, ways in zip(order.designs, found[:done], strict=False)
    )
    what = "de cuántas maneras se forma" if counting else "si se puede formar"
    return titled(f"Cada diseño, y {what}", lines)
