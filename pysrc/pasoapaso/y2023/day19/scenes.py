"""Las piezas bajan por el árbol de los flujos; después, cajas enteras."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice, pairwise

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Mark,
    Node,
    Plot,
    Rect,
    Role,
    Span,
    Table,
    thin,
    titled,
    tree,
    window,
)
from pasoapaso.scenes.intervals import Bar, number_line
from pasoapaso.scenes.panels import Cell
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number, shorten
from pasoapaso.y2023.day19.program import (
    Box,
    Part,
    System,
    Workflows,
    send,
    share,
)
from pasoapaso.y2023.day19.solution import (
    LETTERS,
    START,
    WHOLE,
    corner,
    deliveries,
    ratings,
    route,
    targets,
    verdicts,
    volume,
    written,
)

MOST_FRAMES = 50
MOST_LEVELS = 8
MOST_NAMED = 3  # Las condiciones de un flujo que caben en una fila.
MOST_TILES = 400
ROLES: dict[str, Role] = {"A": "good", "R": "bad"}
WORDS = {"A": "aceptada", "R": "rechazada"}
KEYS = [Key("A: aceptar", "good"), Key("R: rechazar", "bad")]


def part1(system: System) -> Frames:
    """El camino de cada pieza, y las condiciones que lo deciden."""
    workflows, parts = system
    values, chart = list(ratings(system)), _Chart(workflows)
    for line in tally(values, ("Pieza", "Suma"), MOST_FRAMES):
        part = parts[line.at]
        names = route(workflows, part)
        notes = ", ".join(f"{key} = {number(n)}" for key, n in part.items())
        yield line.frame(
            f"{notes}: {WORDS[names[-1]]}. Suma: {number(line.total)}.",
            [chart.following(part), _checks(workflows, part)],
            partial(_routes, workflows, parts[: line.at + 1]),
        )


def part2(system: System) -> Frames:
    """Cada hoja del árbol, con la caja que le llega."""
    workflows = system[0]
    chart, shown = _Chart(workflows), thin(_totals(workflows), MOST_FRAMES)
    for at, (verdict, box, total) in shown:
        sides = " × ".join(str(len(values)) for values in box.values())
        yield Frame(
            f"Caja {number(at + 1)}, {WORDS[verdict]}: {sides}. Hasta aquí, "
            f"{count(total, 'pieza aceptada', 'piezas aceptadas')}.",
            [chart.following(corner(box)), _ranges(box, ROLES[verdict])],
            {"Caja": at + 1, "Piezas": volume(box), "Aceptadas": total},
            at + 1,
            total if at == shown[-1][0] else None,
            partial(_boxes, workflows, at + 1),
        )


def plane(system: System) -> Frames:
    """Los cortes de cada flujo, vistos con `a` y `s` fijas en 1."""
    workflows = system[0]

    def is_seen(box: Box) -> bool:
        return all(box.values()) and 1 in box["a"] and 1 in box["s"]

    tiles = [(START, WHOLE)]
    yield Frame("Todas las piezas esperan en «in».", [_tiles(tiles, WHOLE)])
    visits = islice(deliveries(workflows), MOST_TILES)
    for name, box in visits:
        if name in workflows and is_seen(box):
            pieces = [p for p in share(box, *workflows[name]) if is_seen(p[1])]
            tiles = [tile for tile in tiles if tile != (name, box)] + pieces
            text = ", ".join([*_conditions(workflows, name)][:MOST_NAMED])
            yield Frame(
                f"«{name}» corta por {text or 'ningún sitio'}: salen "
                f"{count(len(pieces), 'trozo')}.",
                [_tiles(tiles, box)],
            )


class _Chart:
    """El árbol. Si los flujos se juntan, sus ramas comparten los nodos."""

    def __init__(self, workflows: Workflows) -> None:
        self.workflows, self.below = workflows, cache(self._below)
        names, self.levels = {START}, 1
        while self.levels < MOST_LEVELS and (names := names & workflows.keys()):
            names = {to for name in names for to in targets(workflows, name)}
            self.levels += 1

    def _below(self, name: str, levels: int) -> Node:
        is_open = name in self.workflows and levels > 0
        below = targets(self.workflows, name) if is_open else []
        children = [self.below(target, levels - 1) for target in below]
        return Node(shorten(name, 4), children, ROLES.get(name, "plain"))

    def following(self, part: Part) -> Plot:
        """Con el camino de una pieza resaltado."""
        *names, verdict = route(self.workflows, part)[-MOST_LEVELS - 2 :]
        node, focus = Node(verdict, (), ROLES[verdict], "active"), []
        for name in reversed(names):
            at = _taken(self.workflows, name, part)
            children = list(self.below(name, MOST_LEVELS).children)
            children[at] = node
            node = Node(shorten(name, 4), children, "active", "active")
            focus.append(at)
        return tree(node, focus[::-1], levels=self.levels, legend=KEYS)


def _taken(workflows: Workflows, name: str, part: Part) -> int:
    """Cuál de las salidas de un flujo toma una pieza."""
    rules = workflows[name][0]
    met = (at for at, rule in enumerate(rules) if send(part, [rule], ""))
    return next(met, len(rules))


def _conditions(workflows: Workflows, name: str) -> Iterator[str]:
    return (f"{key}{sign}{n}" for key, sign, n, _ in workflows[name][0])


def _checks(workflows: Workflows, part: Part) -> Table:
    """Las condiciones que ha tenido que mirar cada flujo del camino."""
    names = route(workflows, part)[-MOST_LEVELS:]
    rows: list[list[Cell]] = []
    for name, target in pairwise(names):
        at, texts = (
            _taken(workflows, name, part),
            [*_conditions(workflows, name)],
        )
        cell: list[str | Span] = []
        for k in window(min(at + 1, len(texts)), at, MOST_NAMED):
            cell += [
                Span(texts[k] + "✓", "active") if k == at else texts[k],
                " ",
            ]
        label = Span(shorten(target, 4), ROLES.get(target, "plain"))
        rows.append([shorten(name, 4), cell[:-1] or "", label])
    legend = [Key("✓ La que se cumple", "active")]
    return Table(["En", "Mira", "Va a"], rows, legend)


def _totals(workflows: Workflows) -> Iterator[tuple[str, Box, int]]:
    total = 0
    for verdict, box in verdicts(workflows):
        total += volume(box) if verdict == "A" else 0
        yield verdict, box, total


def _ranges(box: Box, role: Role) -> Plot:
    """Los cuatro lados de una caja."""
    bars = [Bar(1, 4000, y, "empty") for y in range(len(box))]
    labels = []
    for y, values in enumerate(box.values()):
        low, high = values[0], values[-1]
        text, fits = f"{low}–{high}", len(values) > 1200
        bars.append(Bar(low, high, y, role, text * fits))
        if not fits:
            beside = Label(high, y, text, "right"), Label(low, y, text, "left")
            labels.append(beside[low + high > 4000])
    return number_line((1, 4000), LETTERS, bars, over=labels, aspect=2.2)


def _tiles(tiles: list[tuple[str, Box]], current: Box) -> Plot:
    """Unas cajas vistas de frente, cada una con su destino."""

    def rect(box: Box, role: Role, label: str = "") -> Rect:
        x, m = box["x"], box["m"]
        return Rect(x.start, m.start, x.stop, m.stop, role, label, not label)

    marks: list[Mark] = [
        rect(box, ROLES.get(name, "pending"), name) for name, box in tiles
    ]
    marks += [rect(box, "ink") for _, box in tiles] + [rect(current, "active")]
    legend = [*KEYS, Key("Por decidir", "pending")]
    across, up = Axis(0, 4001, "x"), Axis(0, 4001, "m")
    return Plot(across, up, marks, legend, aspect=1.3)


def _routes(workflows: Workflows, parts: list[Part]) -> str:
    rows = (" ".join([written(p), *route(workflows, p)]) for p in parts)
    return titled("Cada pieza, con los flujos que visita", rows)


def _boxes(workflows: Workflows, done: int) -> str:
    rows = (
        " ".join([to, *(f"{key}={v[0]}..{v[-1]}" for key, v in box.items())])
        for to, box in islice(verdicts(workflows), done)
    )
    return titled("Las cajas decididas, con los dos extremos incluidos", rows)
