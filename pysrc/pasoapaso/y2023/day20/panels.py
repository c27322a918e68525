"""El circuito como esquema y, si es de contadores, como filas de bits."""

from collections.abc import Mapping, Sequence

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Role,
    Span,
    Table,
    diagram,
    framed,
    on_ring,
)
from pasoapaso.spanish import number, shorten
from pasoapaso.y2023.day20.counters import Counter, Unlike, recognise
from pasoapaso.y2023.day20.model import GOAL, SOURCE, Circuit, Pulse, senders

MOST_LABELLED = 14
MOST_NODES = 80
MOST_SIDE = 32
KINDS = [
    Key("Biestable apagado", "soft"),
    Key("Encendido (•)", "strong"),
    Key("Conjunción", "c3"),
]
BITS = [
    Key("", "empty"),
    Key("Apagado", "soft", "0"),
    Key("Encendido", "strong", "1"),
]
Spots = dict[str, tuple[float, float]]


def counters_of(circuit: Circuit) -> list[Counter]:
    """Los contadores, o ninguno si el circuito es de otra clase."""
    try:
        return recognise(circuit)[0]
    except Unlike:
        return []


def in_a_ring(circuit: Circuit) -> Spots:
    """Los módulos en corro, en el orden de sus líneas."""
    names = list(senders(circuit))[:MOST_NODES]
    return {name: on_ring(at, len(names)) for at, name in enumerate(names)}


def layout(circuit: Circuit) -> Spots:
    """Un contador por fila o, si no los hay, todos los módulos en corro."""
    if not (counters := counters_of(circuit)):
        return in_a_ring(circuit)
    width = max(len(counter.bits) for counter in counters)
    middle = -(len(counters) - 0.5) / 2
    unit = max(1, width / 6)
    spots: Spots = {SOURCE: (-0.9 * unit, middle)}
    for row, (bits, hub, inverter, _) in enumerate(counters):
        spots |= {bit: (x, -row) for x, bit in enumerate(bits)}
        spots[hub] = (width - 1) / 2, -row - 0.5
        spots[inverter] = width - 1 + 0.3 * unit, -row - 0.5
    (last,) = circuit[counters[0].inverter].targets
    right = width - 1 + 1.2 * unit
    return spots | {last: (right, middle), GOAL: (right, -len(counters) + 0.5)}


def schematic(
    circuit: Circuit,
    spots: Spots,
    on: Mapping[str, bool],
    pulse: Pulse | None = None,
) -> Plot:
    """Los módulos y sus cables, con el pulso que se acaba de entregar."""
    is_small = len(spots) <= MOST_LABELLED
    marks: list[Mark] = []
    for name in filter(circuit.get, spots):
        for target in dict.fromkeys(circuit[name].targets):
            if target in spots and target != name:
                is_mutual = (
                    target in circuit and name in circuit[target].targets
                )
                link = Link(*spots[name], *spots[target], arrow=is_small)
                if circuit[name].kind == "&":
                    link = link._replace(role="c3")
                if pulse and pulse[::2] == (name, target):
                    link = link._replace(role="active", label=level(pulse))
                marks.append(
                    link._replace(bend=0.15 * (is_mutual and is_small))
                )
    for name, spot in spots.items():
        kind = circuit[name].kind if name in circuit else ""
        role: Role = "c3" if kind == "&" else "plain"
        role = KINDS[on.get(name, False)].role if kind == "%" else role
        label = kind + short(name) + "•" * on.get(name, False)
        marks.append(Point(*spot, role, label * (is_small or not kind)))
    xs, ys = zip(*spots.values(), strict=True)
    dx, dy = ((max(each) - min(each)) / 9 + 0.01 for each in (xs, ys))
    across, up = (min(xs) - dx, max(xs) + dx), (min(ys) - dy, max(ys) + dy)
    return diagram(across, up, marks, KINDS, aspect=1.25)


def short(name: str) -> str:
    """Un nombre que cabe en su nodo."""
    return "bc" if name == SOURCE else shorten(name, 6)


def level(pulse: Pulse) -> str:
    """«alto» o «bajo»."""
    return "alto" if pulse[1] else "bajo"


def waiting(queue: Sequence[Pulse], delivered: int) -> Table:
    """El pulso entregado y los que esperan detrás."""
    rows: list[list[str | Span]] = [
        [short(pulse[0]), level(pulse), short(pulse[2])]
        for pulse in queue[delivered - 1 : delivered + 4]
    ]
    rows[0][1] = Span(level(queue[delivered - 1]), "active")
    left = len(queue) - delivered
    return Table(
        ["De", "Pulso", "A"], rows, title=f"Esperan en la cola: {left}"
    )


def odometer(counters: list[Counter], on: Mapping[str, bool]) -> Grid:
    """Una fila por contador, con las unidades a la derecha."""
    shown = counters[:MOST_SIDE]
    width = min(MOST_SIDE, max(len(counter.bits) for counter in shown))
    cells, marks = bytearray(width * len(shown)), []
    for y, counter in enumerate(shown):
        for i, bit in enumerate(counter.bits[:width]):
            cells[(y + 1) * width - 1 - i] = 1 + on[bit]
            if counter.period >> i & 1:
                marks.append(framed(width - 1 - i, y, 0.4))

    def why(x: int, y: int) -> Explanation:
        (bits, hub, _, period), i = shown[y], width - 1 - x
        if i >= len(bits):
            return Explanation("Este contador tiene menos bits.")
        role = (
            f"Tiene un cable hacia «{hub}»: es un 1 del periodo"
            if period >> i & 1
            else f"No avisa a «{hub}»: es un 0 del periodo"
        )
        return Explanation(
            f"«{bits[i]}» vale {number(1 << i)} y está "
            f"{BITS[1 + on[bits[i]]].label.lower()}. {role}, {number(period)}."
        )

    title = "Con marco, los que mira el vigía"
    rows = [short(counter.hub) for counter in shown]
    return Grid(
        width, bytes(cells), BITS, title, rows=rows, marks=marks, explain=why
    )
