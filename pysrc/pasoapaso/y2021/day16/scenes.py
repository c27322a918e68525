"""El árbol de paquetes, que crece al leer los bits y se calcula después."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Key,
    Node,
    Panel,
    Span,
    Table,
    height,
    number_label,
    thin,
    titled,
    tree,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day16 import solution
from pasoapaso.y2021.day16.fields import KINDS, Field, card, record, tape
from pasoapaso.y2021.day16.solution import Packet, Transmission, operate
from pasoapaso.y2021.day16.syntax import (
    Place,
    growing,
    sign,
    solving,
    subtrees,
    walk,
)

READING = [
    Key("Leyéndose", "active"),
    Key("Espera a sus hijos", "pending"),
    Key("Terminado", "soft"),
]
COMPUTING = [Key("Por calcular", "pending"), Key("Recién calculado", "active")]
MOST_FIELDS = 100  # Con más, se avanza de paquete en paquete.
MOST_LEVELS = 5
MOST_OPERANDS = 5


def part1(transmission: Transmission) -> Frames:
    """Cada campo leído dice qué viene después, y el árbol va creciendo."""
    places = walk(transmission)
    nodes = subtrees(places)
    levels = min(height(nodes[0]), MOST_LEVELS)
    fields = record(transmission.bits)
    firsts = [at for at, field in enumerate(fields) if field.name == "versión"]
    owned = [fields[a:b] for a, b in pairwise([*firsts, len(fields)])]
    by_start = {own[0].start: own for own in owned}
    totals = list(accumulate(place.packet.version for place in places))
    slowly = len(fields) <= MOST_FIELDS
    for index, place in thin(places):
        own = owned[index]
        title = f"Paquete {index + 1}. Suma de versiones: {totals[index]}"
        for done in range(1 if slowly else len(own), len(own) + 1):
            known = done > 1 if place.packet.children else done == len(own)
            root = growing(place, nodes, known)
            field = own[done - 1]
            fresh = range((field if slowly else own[0]).start, field.end)
            news = f"{field.name.capitalize()} {field.bits}: {field.meaning}."
            if done == len(own):
                news = _summary(place, own, by_start)
            panels: list[Panel] = [
                tape(transmission.bits, fields, fresh),
                card(own[:done], title),
                tree(root, place.route, levels=levels, legend=READING),
            ]
            stats = {"Paquetes": index + 1, "Versiones": totals[index]}
            state = partial(_read_text, places, owned, field.end)
            yield Frame(
                news, panels, stats, None if slowly else index, state=state
            )
    total = solution.part1(transmission)
    spare = len(transmission.bits) - fields[-1].end
    panels[2] = tree(nodes[0], levels=levels, legend=READING)
    yield Frame(
        f"Ya no espera nadie. Relleno: {count(spare, 'bit')}. Con "
        f"{count(len(places), 'paquete')}, las versiones suman "
        f"{number(total)}.",
        panels,
        stats,
        answer=total,
        state=state,
    )


def part2(transmission: Transmission) -> Frames:
    """Los valores suben desde los literales hasta la raíz."""
    total = solution.part2(transmission)
    places = walk(transmission)
    waiting = subtrees(places)
    levels = min(height(waiting[0]), MOST_LEVELS)
    values: dict[int, int] = {}
    solved: dict[int, Node] = {}
    for packet, _, _ in reversed(places):
        operands = [values[child.start] for child in packet.children]
        values[packet.start] = operate(packet, operands)
        children = [solved[child.start] for child in packet.children]
        faded = [n._replace(role="empty", edge="muted") for n in children]
        solved[packet.start] = Node(
            number_label(values[packet.start]), faded, "soft"
        )
        if children:
            ahead = [waiting[child.start] for child in packet.children]
            waiting[packet.start] = Node(sign(packet), ahead, "pending")
    operators = [place for place in places if place.packet.children]
    # Un operador se calcula justo después que su último descendiente.
    operators.sort(key=lambda place: [*place.route, len(places)])
    yield Frame(
        "Los literales ya tienen valor. Cada operador espera los de sus hijos.",
        [tree(waiting[0], levels=levels, legend=COMPUTING), _sum([], "", 0)],
        state=partial(_values_text, places, values, operators, 0),
    )
    for index, place in thin(operators or places):
        packet, root = place.packet, solving(place, solved, waiting)
        operands = [values[child.start] for child in packet.children]
        value, name = values[packet.start], KINDS[packet.kind].capitalize()
        ending = "" if place.parent else " Es el paquete exterior."
        yield Frame(
            f"{_operation(packet, operands)} {number(value)}.{ending}",
            [
                tree(root, place.route, levels=levels, legend=COMPUTING),
                _sum(operands, name, value),
            ],
            stats={
                "Operación": name,
                "Valor": value if value < 10**21 else number(value),
            },
            step=index + 1,
            answer=None if place.parent else total,
            state=partial(_values_text, places, values, operators, index + 1),
        )


def _read_text(places: list[Place], owned: list[list[Field]], end: int) -> str:
    """Los campos que hay hasta el bit `end`, paquete por paquete."""
    lines = []
    for place, own in zip(places, owned, strict=True):
        read = [f"{f.name} {f.value}" for f in own if f.end <= end]
        if own[-1].end <= end and not place.packet.children:
            read.append(f"número {place.packet.number}")
        if read:
            lines.append("  " * len(place.route) + ", ".join(read))
    return titled("Los campos de cada paquete, con sus hijos sangrados", lines)


def _values_text(
    places: list[Place],
    values: dict[int, int],
    operators: list[Place],
    done: int,
) -> str:
    waiting = {place.packet.start for place in operators[done:]}
    lines = []
    for place in places:
        start, kind = place.packet.start, KINDS[place.packet.kind]
        value = "?" if start in waiting else values[start]
        lines.append(f"{'  ' * len(place.route)}{kind}: {value}")
    return titled("El valor de cada paquete, con sus hijos sangrados", lines)


def _summary(
    place: Place, own: list[Field], by_start: dict[int, list[Field]]
) -> str:
    """Qué paquete es y, si ya está entero, qué le falta a su padre."""
    packet, parent = place.packet, place.parent
    if packet.children:
        return (
            f"Un operador «{KINDS[packet.kind]}» de versión {packet.version}. "
            f"Lo que contiene viene a continuación: {own[-1].meaning}."
        )
    news = f"El literal {number(packet.number)}, de versión {packet.version}."
    if not parent:
        return news
    size = by_start[parent.packet.start][-1]
    if size.name == "cuenta":
        return f"{news} Es el hijo {place.turn + 1} de {size.value}."
    used = own[-1].end - size.end
    return f"{news} Su padre lleva {used} de sus {size.value} bits."


def _operation(packet: Packet, operands: list[int]) -> str:
    name = KINDS[packet.kind]
    if packet.kind <= solution.LITERAL:
        of = f" de {count(len(operands), 'valor', 'valores')}"
        return f"{name.capitalize()}{of if operands else ''}:"
    return f"¿Es {number(operands[0])} {name} {number(operands[1])}? Da"


def _sum(operands: Sequence[int], name: str, value: int) -> Table:
    """Los valores enteros, que en el árbol pueden salir recortados."""
    rows: list[list[Cell]] = [
        [f"Hijo {at}", number(operand)]
        for at, operand in enumerate(operands[:MOST_OPERANDS], start=1)
    ]
    if len(operands) > MOST_OPERANDS:
        rows[-1] = ["…", f"{len(operands) - MOST_OPERANDS + 1} más"]
    rows.append([name, Span(number(value), "active")] if name else ["—", "—"])
    rows += [[" ", ""]] * (MOST_OPERANDS + 1 - len(rows))
    return Table(["", ""], rows, title="La operación")
