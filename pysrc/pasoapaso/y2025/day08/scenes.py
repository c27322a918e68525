"""Los circuitos crecen cable a cable; debajo, sus raíces y las celdas."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import dist

from pasoapaso.scenes import (
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Panel,
    Path,
    Point,
    Rect,
    Role,
    budget,
    on_ring,
    spread,
    thin,
    titled,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, number
from pasoapaso.y2025.day08 import program, solution
from pasoapaso.y2025.day08.nearness import Pair, closest
from pasoapaso.y2025.day08.panels import cloud, length, letters, queue, view
from pasoapaso.y2025.day08.program import Box
from pasoapaso.y2025.day08.solution import apart, connect, ranking

MOST_FRAMES = 100
MOST_CELLS = 64_000  # Cajas, entre todos los fotogramas.


def part1(boxes: list[Box], *, pairs: int = 1000) -> Frames:
    """Las parejas más cercanas forman circuitos de todos los tamaños."""
    answer = solution.part1(boxes, pairs=pairs)

    def ending(groups: list[list[Box]]) -> str:
        sizes = " × ".join(str(len(group)) for group in groups[:3])
        return f"Los tres mayores dan {sizes} = {number(answer)}."

    chosen, _ = solution.first_pairs(boxes, pairs)
    return _wiring(boxes, chosen, answer, ending)


def part2(boxes: list[Box]) -> Frames:
    """Un circuito se traga a los demás, y la última caja se hace esperar."""
    answer = solution.part2(boxes)
    circuits, used = apart(boxes), []
    for pair in closest(boxes, solution.PAIRS_PER_BOX * len(boxes)):
        used.append(pair)
        if any(connect(circuits, [pair])) and len(circuits[pair[1]]) == len(
            boxes
        ):
            break
    _, a, b = used[-1]
    text = f"Sus x dan {number(a[0])} × {number(b[0])} = {number(answer)}."
    return _wiring(boxes, used, answer, lambda _: text)


def forest(boxes: list[Box]) -> Frames:
    """A quién apunta cada caja en el programa, tras cada pareja."""
    names, parents = letters(boxes), {box: box for box in boxes}
    legend = [Key("Raíz", "strong"), Key("Flecha nueva", "active")]
    for a, b in program.closest_first(boxes):
        before = dict(parents)
        is_new = program.union(parents, a, b)
        roots = [box for box in boxes if parents[box] == box]
        marks: list[Mark] = []
        for box, parent in parents.items():
            role: Role = "plain" if before[box] == parent else "active"
            if box != parent:
                ends = box[0], box[1], parent[0], parent[1]
                marks.append(Link(*ends, role, arrow=True, bend=-0.1))
        for box, name in names.items():
            role = "strong" if box in roots else "soft"
            marks.append(Point(box[0], box[1], role, name))
        caption = f"{names[a]}–{names[b]}: ya tenían la misma raíz."
        if is_new:
            (old,) = (
                box for box in boxes if before[box] == box != parents[box]
            )
            caption = (
                f"{names[a]}–{names[b]}: las raíces eran distintas, y "
                f"{names[old]} pasa a apuntar a {names[parents[old]]}."
            )
        yield Frame(caption, [view(boxes, marks, legend, "")])
        if len(roots) == 1:
            return


def cells(boxes: list[Box], *, side: int = 12_500) -> Frames:
    """En un plano: todo lo que cae en el círculo está en las nueve celdas."""
    flat = [(x, y) for x, y, _ in boxes]
    edge = (max(map(max, flat)) // side + 1) * side
    lines: list[Mark] = []
    for at in range(0, edge + 1, side):
        lines += Link(at, 0, at, edge, "muted"), Link(0, at, edge, at, "muted")
    legend = [
        Key("Cerca", "strong"),
        Key("Medida en vano", "ink"),
        Key("Ni se mira", "muted"),
    ]
    inner = [p for p in flat if side <= min(p) and max(p) < edge - side]
    for x, y in inner[:8]:
        left, low = x // side * side - side, y // side * side - side
        right, high = left + 3 * side, low + 3 * side
        near = [p for p in flat if left <= p[0] < right and low <= p[1] < high]
        near.remove((x, y))
        close = [p for p in near if dist(p, (x, y)) <= side]
        ring = (on_ring(seat, 48, side) for seat in range(49))
        marks = [
            *lines,
            Rect(left, low, right, high, "ink", outline=True),
            Path([(x + dx, y + dy) for dx, dy in ring], "active"),
            Path([p for p in flat if p not in near], "muted", dotted=True),
            Path([p for p in near if p not in close], "ink", dotted=True),
            Path(close, "strong", dotted=True),
            Point(x, y, "active"),
        ]
        yield Frame(
            f"De {len(flat) - 1} cajas medimos {len(near)}, y dentro del "
            f"círculo hay {len(close)}.",
            [view(boxes, marks, legend, "")],
        )


def _wiring(
    boxes: list[Box],
    pairs: list[Pair],
    answer: int,
    ending: Callable[[list[list[Box]]], str],
) -> Frames:
    useful: set[Pair] = set()
    circuits = apart(boxes)
    left, largest = [len(boxes)], [1]
    for pair in pairs:
        useful.update(connect(circuits, [pair]))
        left.append(len(boxes) - len(useful))
        largest.append(max(largest[-1], len(circuits[pair[1]])))
    samples = [step for step, _ in spread(left, 150)]
    names, circuits, done = letters(boxes), apart(boxes), 0
    cables: list[Pair] = []
    for at, pair in thin(pairs, budget(MOST_FRAMES, len(boxes), MOST_CELLS)):
        cables += connect(circuits, pairs[done : at + 1])
        done, groups = at + 1, ranking(circuits)
        side: Panel
        if names:
            side = queue(names, pairs, useful, at)
        else:
            side = _curves(left, largest, sorted({*samples, done}), done)
        effect = "une dos circuitos" if pair in useful else "no une nada nuevo"
        caption = f"La pareja {number(done)}, a distancia {length(pair)}, "
        caption += f"{effect}: hay {count(len(groups), 'circuito')}."
        is_last = done == len(pairs)
        yield Frame(
            f"{caption} {ending(groups)}" if is_last else caption,
            [cloud(boxes, groups, cables, pair), side],
            {
                "Parejas": done,
                "Circuitos": len(groups),
                "Mayor": len(groups[0]),
            },
            step=done,
            answer=answer if is_last else None,
            state=partial(_circuits, boxes, pairs, done),
        )


def _curves(
    left: list[int], largest: list[int], steps: list[int], done: int
) -> Panel:
    past = [step for step in steps if step <= done]
    lines = (
        Path([(step, left[step]) for step in past], "ink"),
        Path([(step, largest[step]) for step in past], "c1"),
    )
    legend = Key("Circuitos", "ink"), Key("Cajas del mayor", "c1")
    points = [(step, left[step]) for step in steps]
    return curve(points, done, "Parejas", "", lines, legend, aspect=1.4)


def _circuits(boxes: list[Box], pairs: list[Pair], done: int) -> str:
    circuits = apart(boxes)
    list(connect(circuits, islice(pairs, done)))
    lines = (
        f"{len(group)}: "
        + " ".join(",".join(map(str, b)) for b in sorted(group))
        for group in ranking(circuits)
    )
    return titled("Un circuito por línea, con su tamaño y sus cajas", lines)
