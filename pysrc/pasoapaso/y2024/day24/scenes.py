"""La señal avanza por oleadas, y el sumador se revisa bit a bit."""

from functools import partial
from itertools import groupby, islice, product

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Panel,
    Path,
    Plot,
    Point,
    Table,
    spread,
    thin,
    titled,
)
from pasoapaso.spanish import count, first_few, listing, number
from pasoapaso.y2024.day24 import solution
from pasoapaso.y2024.day24.generate import as_text
from pasoapaso.y2024.day24.panels import (
    LEVELS,
    SIGNALS,
    Look,
    digits,
    focused,
    schematic,
    stage,
    target,
)
from pasoapaso.y2024.day24.program import OPERATIONS
from pasoapaso.y2024.day24.repair import Piece, Swaps, adder
from pasoapaso.y2024.day24.solution import Circuit, Repair, Values

MOST_FRAMES = 150
MOST_NAMED = 4
MOST_ROWS = 6  # Oleadas de un circuito que se dibuja entero.
MOST_DOTS = 500
WIRING = [Key("Lo que pide el plano", "muted"), Key("Cable cruzado", "bad")]


def part1(circuit: Circuit) -> Frames:
    """En cada oleada responden las puertas que ya tienen sus dos entradas."""
    layers = list(solution.waves(circuit))
    is_small = len(layers) <= MOST_ROWS and len(circuit.given) <= 4
    is_small = is_small and all(len(layer) <= 3 for layer in layers[1:])
    dots = _reach(circuit, layers)
    ports = {*circuit.given, *circuit.outputs}
    ports.update(w for z in circuit.outputs for w in circuit.gates[z][::2])
    known: Values = {}
    shown = dict(thin(layers, MOST_FRAMES))
    for done, layer in enumerate(layers):
        known |= layer
        if done not in shown:
            continue
        panels: list[Panel] = [
            digits(circuit, {w: known[w] for w in ports if w in known})
        ]
        if is_small:
            panels.insert(0, schematic(circuit, layers, done))
        else:
            panels += [_ripple(dots, done), _firing(circuit, known, layer)]
        caption = f"Oleada {done}: {count(len(layer), 'cable')} más con valor"
        caption += f" ({first_few(sorted(layer), MOST_NAMED)})."
        if not done:
            caption = "Al empezar, solo tienen valor los cables x e y."
        answer = None
        if done == len(layers) - 1:
            if known.keys() >= set(circuit.outputs):
                answer = solution.spelled(known, "z")
                caption += f" Los cables z forman el {number(answer)}."
            else:
                caption += " Las demás puertas esperarán para siempre."
        stats = {"Oleada": done, "Cables con valor": len(known)}
        state = partial(_values, layers, done)
        yield Frame(caption, panels, stats, done, answer, state)


def part2(circuit: Circuit) -> Frames:
    """Cada bit, contra el plano. Los cruces se deshacen según aparecen."""
    repair = solution.mend(circuit)
    plan, swaps, names = repair
    goal = target(circuit, repair.is_adder)
    undone: Swaps = {}
    grid = digits(circuit, solution.simulate(circuit), goal)

    def frame(pieces: list[Piece], caption: str) -> Frame:
        pending = {a: b for a, b in swaps.items() if a not in undone}
        return Frame(
            caption,
            [_inspected(repair, pieces, pending), focused(grid, pieces[0].bit)],
            {"Bit": pieces[0].bit, "Intercambios": len(undone) // 2},
            state=partial(as_text, circuit.swapped(undone)),
        )

    for bit, group in groupby(plan, lambda piece: piece.bit):
        pieces = list(group)
        caption = f"El bit {bit} está conectado como pide el plano."
        for piece in pieces:
            right = names[piece.role]
            if right in swaps and right not in undone:
                wrong = swaps[right]
                gate = " ".join(circuit.gates[wrong])
                yield frame(
                    pieces,
                    f"Bit {bit}: la puerta {gate} escribe en {wrong}, y su "
                    f"resultado hace falta en {right}.",
                )
                undone |= {right: wrong, wrong: right}
                mended = circuit.swapped(undone)
                grid = digits(mended, solution.simulate(mended), goal)
                caption = f"Con {wrong} y {right} en su sitio, el bit encaja."
        if bit < plan[-1].bit:
            yield frame(pieces, caption)
    verb = "suma" if repair.is_adder else "calcula el AND de"
    caption += (
        f" Es el último: con {listing(sorted(swaps))} en su sitio, el circuito "
        f"{verb} dos números cualesquiera."
    )
    yield frame(pieces, caption)._replace(answer=",".join(sorted(swaps)))


def column(circuit: Circuit) -> Frames:
    """Un sumador completo, con sus ocho entradas posibles."""
    pieces = [piece for piece in adder(3) if piece.bit == 1]
    for carry, y, x in product((0, 1), repeat=3):
        values = {"x01": x, "y01": y, "c01": carry}
        texts = {"x01": "x", "y01": "y", "c01": "llevábamos"}
        for _, op, a, b, role in pieces:
            values[role] = OPERATIONS[op](values[a], values[b])
            texts[role] = op
        values |= {"digit": values["z01"], "carry": values["c02"]}
        texts |= {"digit": "z", "carry": "llevamos"}
        looks = {r: (LEVELS[v], f"{texts[r]}: {v}") for r, v in values.items()}
        yield Frame(
            f"{x} + {y} + {carry} = {x + y + carry}: escribimos "
            f"{values['digit']} y nos llevamos {values['carry']}.",
            [stage(pieces, looks, {}, SIGNALS, "")],
        )


def _inspected(repair: Repair, pieces: list[Piece], pending: Swaps) -> Plot:
    """Las puertas de un bit, cada una con el cable que escribe ahora."""
    names, bit = repair.names, pieces[0].bit
    role_of = {wire: role for role, wire in names.items()}
    is_last = bit == repair.plan[-1].bit
    looks: dict[str, Look] = {
        "digit": ("soft", f"z{bit:02}"),
        "carry": ("soft", f"z{bit + 1:02}" if is_last else f"al bit {bit + 1}"),
    }
    writers = {}
    for _, op, a, b, role in pieces:
        for source in a, b:
            looks.setdefault(source, ("soft", names.get(source, source)))
        wire = pending.get(names[role], names[role])
        looks[role] = (
            "plain" if wire == names[role] else "bad",
            f"{op} → {wire}",
        )
        if wire != names[role]:
            writers[role] = role_of[wire]
    return stage(pieces, looks, writers, WIRING, f"Bit {bit}")


def _reach(circuit: Circuit, layers: list[Values]) -> list[tuple[int, int]]:
    """De cada puerta, el bit más alto de x o y del que depende, y su oleada."""
    highest = {wire: int(wire[1:]) for wire in circuit.given}
    dots = set()
    for done, layer in enumerate(layers):
        for wire in layer:
            if done:
                a, _, b = circuit.gates[wire]
                highest[wire] = max(highest[a], highest[b])
            dots.add((highest[wire], done))
    ordered = sorted(dots, key=lambda dot: dot[::-1])
    return [dot for _, dot in spread(ordered, MOST_DOTS)]


def _ripple(dots: list[tuple[int, int]], done: int) -> Plot:
    past = Path([dot for dot in dots if dot[1] < done], "strong", dotted=True)
    later = Path([dot for dot in dots if dot[1] > done], "muted", dotted=True)
    now = [Point(x, y, "active") for x, y in dots if y == done]
    across = Axis(0, max(1, max(dots)[0]), "Bit más alto del que depende")
    up = Axis(0, max(1, dots[-1][1]), "Oleada")
    legend = Key("Con valor", "strong"), Key("Ahora", "active")
    return Plot(across, up, [later, past, *now], legend, aspect=1.5)


def _firing(circuit: Circuit, known: Values, layer: Values) -> Table:
    rows = []
    for wire in islice(layer, MOST_NAMED):
        a, op, b = circuit.gates.get(wire, ("", "", ""))
        gate = f"{a}={known[a]} {op} {b}={known[b]}" if op else "De entrada"
        rows.append([gate, f"{wire}={layer[wire]}"])
    title = "En esta oleada"
    if len(layer) > len(rows):
        title += f" ({len(rows)} de {len(layer)})"
    return Table(["Puerta", "Cable"], rows, title=title)


def _values(layers: list[Values], done: int) -> str:
    pairs = sorted(
        pair for layer in layers[: done + 1] for pair in layer.items()
    )
    return titled("Cables con valor", (f"{wire}: {bit}" for wire, bit in pairs))
