"""El árbol de los monos: los números suben, y lo que hace falta baja."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice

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
    Role,
    Span,
    Table,
    number_label,
    thin,
    titled,
    tree,
    window,
)
from pasoapaso.spanish import number, shorten
from pasoapaso.y2022.day21.program import Jobs, shout
from pasoapaso.y2022.day21.solution import Step, descent, shouts, unaffected

LEVELS = 6
MOST_FRAMES = 100
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
RISING = [
    Key("Espera", "pending"),
    Key("Grita", "active"),
    Key("Ya ha gritado", "soft"),
]
FALLING = [
    Key("No depende de ti", "soft"),
    Key("Depende", "pending"),
    Key("Tiene que valer", "strong"),
]


def part1(jobs: Jobs) -> Frames:
    """Cada mono grita en cuanto ha oído a los dos que espera."""
    heard, draw = shouts(jobs, jobs), _painter(jobs)
    order = sorted(jobs, key=lambda name: len(jobs[name]) > 1)
    turn = {name: at for at, name in enumerate(order)}
    first = sum(len(job) == 1 for job in jobs.values()) - 1

    def look(now: int, name: str) -> tuple[str, Role]:
        if turn[name] > now:
            return SIGNS[jobs[name][1]], "pending"
        is_news = first < turn[name] == now
        return _label(heard[name]), "active" if is_news else "soft"

    for step, now in thin(range(first, len(order)), MOST_FRAMES):
        name, caption = order[now], "Los que tienen un número ya lo gritan."
        if step:
            left, sign, right = jobs[name]
            caption = (
                f"{name} oye a {left} y a {right}: {number(heard[left])} "
                f"{SIGNS[sign]} {number(heard[right])} = {number(heard[name])}."
            )
        near = order[min(now + 1, len(order) - 1)] if not step else name
        yield Frame(
            caption,
            [draw(near, partial(look, now), RISING)],
            {"Mono": name, "Grita": heard[name]} if step or not first else {},
            step,
            heard[name] if name == "root" else None,
            partial(_as_text, "Los que ya han gritado", heard, order, now + 1),
        )


def part2(jobs: Jobs) -> Frames:
    """De `root` a `humn`, deshaciendo una cuenta en cada nivel."""
    heard, draw = unaffected(jobs), _painter(jobs)
    steps = list(descent(jobs, heard))
    needed = {step.child: step.needed for step in steps}
    turn = {name: at for at, name in enumerate(needed, start=1)}

    def look(done: int, name: str) -> tuple[str, Role]:
        if name in heard:
            return _label(heard[name]), "soft"
        if name == "root":
            return "=", "pending"
        if turn[name] <= done:
            return _label(needed[name]), "strong"
        return "tú" if name == "humn" else SIGNS[jobs[name][1]], "pending"

    for done, step in thin([None, *steps], MOST_FRAMES):
        caption = "Solo un camino depende de ti. El resto ya son números."
        if step:
            caption = (
                f"Para que {_equation(step, step.child)}, {step.child} tiene "
                f"que gritar {number(step.needed)}."
            )
        rows: list[list[Cell]] = [
            [
                steps[at].child,
                Span(shorten(number(steps[at].needed), 23), "strong")
                if at < done
                else "?",
            ]
            for at in window(len(steps), done - 1, 5)
        ]
        plot = draw(step.name if step else "root", partial(look, done), FALLING)
        yield Frame(
            caption,
            [plot, Table(["Mono", "Tiene que gritar"], rows)],
            {"Mono": step.child, "Grita": step.needed} if step else {},
            done,
            needed["humn"] if done == len(steps) else None,
            partial(_as_text, "Lo que tienen que gritar", needed, needed, done),
        )


def plateau(jobs: Jobs) -> Frames:
    """El lado izquierdo de `root`, para cada número cercano a la respuesta."""
    *_, last = steps = list(descent(jobs, unaffected(jobs)))
    tries = range(last.needed - 7, last.needed + 8)
    side, goal = steps[0].child, steps[0].needed
    spots = [(x, shout(jobs | {"humn": [str(x)]}, side)) for x in tries]
    alike = [(x, y) for x, y in spots if y == goal]
    marks: list[Mark] = [
        Link(tries[0], goal, tries[-1], goal, "muted"),
        Path(spots, "plain", dotted=True),
        Path(alike, "bad", dotted=True),
        Path([(last.needed, goal)], "good", dotted=True),
        Label(last.needed, goal + 0.2, "exacto", "above"),
    ]
    heights = [y for _, y in spots]
    across = Axis(tries[0] - 1, tries[-1] + 1, "Lo que gritas")
    up = Axis(min(heights) - 2, max(heights) + 2, f"Lo que grita {side}")
    legend = [Key("Exacto", "good"), Key("Solo al redondear", "bad")]
    caption = f"Del {alike[0][0]} al {alike[-1][0]}, todos parecen dar {goal}."
    yield Frame(caption, [Plot(across, up, marks, legend)])


Look = Callable[[str], tuple[str, Role]]  # El rótulo de un mono, y su papel.


def _painter(jobs: Jobs) -> Callable[[str, Look, list[Key]], Plot]:
    """Dibuja el árbol entero si es bajo; si no, lo que rodea a un mono."""
    children = {n: job[::2] if len(job) > 1 else [] for n, job in jobs.items()}
    parents = {child: name for name in jobs for child in children[name]}
    heights: dict[str, int] = {}
    for name, below in children.items():
        heights[name] = 1 + max((heights[n] for n in below), default=0)
    levels = min(heights["root"], LEVELS)

    def node(name: str, look: Look, room: int) -> Node:
        label, role = look(name)
        below = [node(n, look, room - 1) for n in children[name] if room]
        return Node(label, below, role)

    def draw(top: str, look: Look, legend: list[Key]) -> Plot:
        route: list[int] = []
        while top in parents and (len(route) < 2 or heights["root"] <= LEVELS):
            route.insert(0, children[parents[top]].index(top))
            top = parents[top]
        title = f"Desde {top}" * (heights["root"] > LEVELS)
        root = node(top, look, levels)
        return tree(root, route, levels=levels, legend=legend, title=title)

    return draw


def _equation(step: Step, unknown: str) -> str:
    pair = [unknown, number(step.known)][:: 1 if step.is_left else -1]
    if step.name == "root":
        return "los dos lados de root sean iguales"
    return f"{pair[0]} {SIGNS[step.sign]} {pair[1]} dé {number(step.goal)}"


def _label(value: int) -> str:
    return "−" * (value < 0) + number_label(abs(value), 4)


def _as_text(
    heading: str, values: Mapping[str, int], order: Iterable[str], done: int
) -> str:
    return titled(heading, (f"{n}: {values[n]}" for n in islice(order, done)))
