"""Máquina por máquina; en las primeras, también división por división."""

from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Point,
    Role,
    Span,
    Table,
    diagram,
    thin,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2025.day10.panels import Step, board, ladder, letters, named
from pasoapaso.y2025.day10.solution import (
    Console,
    Level,
    Machine,
    Mask,
    Packed,
    descent,
    eliminate,
    lightest,
    meter,
    pack,
    prepare,
)

COLUMNS = "Máquina", "Pulsaciones"
MOST_TOLD = 3  # Las máquinas que se cuentan división por división.
PRESSES = "pulsación", "pulsaciones"

# Lo que falta, y el acorde que se le resta.
Route = list[tuple[Packed, Mask]]


def part1(machines: list[Machine]) -> Frames:
    """El acorde más corto de cada máquina."""
    work = meter(machines)
    chords = [lightest(m, at, work) for at, m in enumerate(machines, 1)]
    for line in tally(map(int.bit_count, chords), COLUMNS):
        machine, chord = machines[line.at], chords[line.at]
        presses = _presses(machine, [chord])
        pattern = "".join(".#"[light] for light in machine.lights)
        yield line.frame(
            f"Para dejar «{pattern}», lo más corto es pulsar {named(chord)}. "
            f"Llevamos {count(line.total, *PRESSES)}.",
            [board(machine, presses, 1, f"Máquina {line.at + 1}")],
            partial(_as_text, presses),
            {"Mínimo": sum(presses)},
        )


def part2(machines: list[Machine]) -> Frames:
    """El mejor camino de cada máquina, de sus objetivos al cero."""
    work, plans = meter(machines), []
    for at, machine in enumerate(machines, 1):
        console = prepare(machine)
        route = _route(console, descent(console, at, work))
        plans.append([(_unpack(console, left), c) for left, c in route])
    costs = (
        sum(chord.bit_count() << at for at, (_, chord) in enumerate(steps))
        for steps in plans
    )
    for line in tally(costs, COLUMNS):
        machine, steps = machines[line.at], plans[line.at]
        title, end = f"Máquina {line.at + 1}", len(steps) - 1
        told = thin(range(end), 12) if line.at < MOST_TOLD else []
        for done in [*(done for done, _ in told), end]:
            presses = _presses(machine, [chord for _, chord in steps[:done]])
            panels = [board(machine, presses, 2, title), ladder(steps, done)]
            state = partial(_as_text, presses)
            if done < end:
                caption = _news(steps, done)
                yield Frame(caption, panels, step=line.step, state=state)
                continue
            yield line.frame(
                (f"{_news(steps, end)} " if told else "")
                + f"Esta máquina necesita {count(sum(presses), *PRESSES)}. "
                f"Llevamos {number(line.total)}.",
                panels,
                state,
                {"Mínimo": sum(presses)},
            )


def branches(machines: list[Machine]) -> Frames:
    """Todos los caminos de la primera máquina, que ha de ser muy pequeña."""
    console = prepare(machines[0])
    found = descent(console, 1, meter(machines))
    route = _route(console, found)
    places = [
        {left: (at + 0.5) / len(level) for at, left in enumerate(level)}
        for level in found
    ]
    links: list[Mark] = []
    nodes: list[Mark] = []
    for y, (level, below) in enumerate(pairwise([*places, {}])):
        for missing, x in level.items():
            role: Role = "strong" if missing == route[y][0] else "plain"
            for chord, sums in console.moves(missing & console.ones):
                if (end := below.get((missing - sums) // 2)) is not None:
                    edge = role if chord == route[y][1] else "plain"
                    links.append(Link(x, y, end, y + 1, edge))
                    # Antes de la mitad, que es donde se cruzan.
                    spot = x + 0.35 * (end - x), y + 0.35
                    links.append(Label(*spot, letters(chord)))
            label = ", ".join(map(str, _unpack(console, missing)))
            nodes.append(Point(x, y, role, label))
    legend = [Key("El mejor camino", "strong"), Key("Otros", "plain")]
    terms = (
        f"{1 << at} × {c.bit_count()}" for at, (_, c) in enumerate(route[:-1])
    )
    yield Frame(
        f"El mejor camino cuesta {' + '.join(terms)} = {found[-1][0]}.",
        [
            diagram(
                (0, 1), (len(found) - 1, 0), links + nodes, legend, aspect=1.5
            )
        ],
    )


def pivots(machines: list[Machine]) -> Frames:
    """La eliminación, botón a botón, en la primera máquina."""
    machine = machines[0]
    size = len(machine.lights)
    masks = [pack([at in b for at in range(size)], 1) for b in machine.buttons]

    def drawn(lights: Mask) -> str:
        return "".join(".#"[lights >> at & 1] for at in range(size))

    rows: list[list[Cell]] = []
    for at, button in enumerate(masks):
        found, mute = eliminate(masks[: at + 1])
        is_new = found[-1][1] >> at
        lights, chord = found[-1] if is_new else (0, mute[len(mute) // 2])
        recipe = Span(letters(chord), "soft" if is_new else "active")
        rows.append([letters(1 << at), drawn(button), drawn(lights), recipe])
    legend = [Key("Pivote", "soft"), Key("Acorde mudo", "active")]
    yield Frame(
        f"{count(len(found), 'pivote')}; cada dibujo posible tiene "
        f"{count(len(mute), 'acorde')}.",
        [Table(["Botón", "Toca", "Queda", "Con"], rows, legend)],
    )


def _route(console: Console, found: list[Level]) -> Route:
    """Se rehace hacia atrás: ¿de dónde salió el coste de cada nivel?"""
    route = [(0, 0)]
    for depth in reversed(range(len(found) - 1)):
        half = route[-1][0]
        cost = found[depth + 1][half]
        route.append(
            next(
                (missing, chord)
                for missing, spent in found[depth].items()
                for chord, sums in console.moves(missing & console.ones)
                if missing - sums == 2 * half
                and spent + (chord.bit_count() << depth) == cost
            )
        )
    return route[::-1]


def _unpack(console: Console, packed: Packed) -> list[int]:
    starts = range(0, console.ones.bit_length(), console.width)
    return [(packed >> start) % (1 << console.width) for start in starts]


def _presses(machine: Machine, chords: list[Mask]) -> list[int]:
    """Cada acorde es una cifra binaria de las pulsaciones de cada botón."""
    return [
        sum((chord >> button & 1) << at for at, chord in enumerate(chords))
        for button in range(len(machine.buttons))
    ]


def _news(steps: list[Step], done: int) -> str:
    if not done:
        return "Falta todo. Primero hay que arreglar los impares."
    if not (chord := steps[done - 1][1]):
        return "Todo era par: dividimos entre dos sin pulsar nada."
    times = count(1 << done - 1, "vez", "veces")
    if done == len(steps) - 1:
        return f"Pulsamos {times} {named(chord)}: ya no falta nada."
    return f"Pulsamos {times} {named(chord)}. Dividimos el resto entre dos."


def _as_text(presses: list[int]) -> str:
    heading = "Pulsaciones de cada botón de esta máquina, en su orden"
    return titled(heading, [",".join(map(str, presses))])
