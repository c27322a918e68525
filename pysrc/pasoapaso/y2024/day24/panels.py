"""Los dibujos: un circuito pequeño, un bit del sumador y las cifras."""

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
    boxed,
    diagram,
)
from pasoapaso.y2024.day24.repair import Piece
from pasoapaso.y2024.day24.solution import Circuit, Values, spelled

Look = tuple[Role, str]  # El color de un nodo, y su texto.

LEVELS: tuple[Role, Role] = "soft", "strong"
SIGNALS = [Key("Vale 0", "soft"), Key("Vale 1", "strong")]
DIGITS = [
    Key("", "empty"),
    Key("", "soft", "0"),
    Key("", "strong", "1"),
    Key("Sin valor", "muted", "?"),
    Key("Cifra equivocada", "bad", "0"),
    Key("", "bad", "1"),
]
BAND = 16  # Cifras por renglón.

# Dónde va cada puerta de un bit, según su operación y si lee x e y.
SEATS = {
    ("AND", True): (0, 3),
    ("XOR", True): (1, 3),
    ("AND", False): (1.1, 2),
    ("XOR", False): (2, 2),
    ("OR", False): (0, 1),
}
SOURCES = {"x": (0, 4), "y": (1, 4), "c": (2, 4)}
DIGIT_OUT, CARRY_OUT = (2, 0), (0, 0)


def schematic(circuit: Circuit, layers: list[Values], done: int) -> Plot:
    """El circuito entero, con una fila por oleada, calculado hasta `done`."""
    places = {
        wire: ((at + 0.5) / len(layer), -row)
        for row, layer in enumerate(layers)
        for at, wire in enumerate(layer)
    }
    links: list[Mark] = []
    nodes: list[Mark] = []
    for row, layer in enumerate(layers):
        for wire, bit in layer.items():
            a, op, b = circuit.gates.get(wire, ("", "", ""))
            role: Role = "active" if row == done else "plain"
            for source in (a, b) if op else ():
                ends = *places[source], *places[wire]
                links.append(Link(*ends, role, arrow=True))
            text = f"{op} → {wire}" if op else wire
            if row <= done:
                nodes.append(Point(*places[wire], LEVELS[bit], f"{text}={bit}"))
            else:
                nodes.append(Point(*places[wire], "empty", text))
    ys = 0.6 - len(layers), 0.4
    aspect = 5.5 / max(len(layers), 3)
    return diagram((0, 1), ys, links + nodes, SIGNALS, aspect=aspect)


def stage(
    pieces: Sequence[Piece],
    looks: Mapping[str, Look],
    writers: Mapping[str, str],
    legend: Sequence[Key],
    title: str,
) -> Plot:
    """Las puertas de un bit. `looks` tiene los papeles, «digit» y «carry».

    `writers` dice, de los papeles mal conectados, quién escribe en su lugar.
    """
    places: dict[str, tuple[float, float]] = {}
    edges = []
    for bit, op, a, b, role in pieces:
        for source in a, b:
            if source not in places:
                places[source] = SOURCES[source[0]]
        places[role] = SEATS[op, a[0] == "x"]
        edges += [(a, role), (b, role)]
        if role[0] in "zc":
            is_digit = role == f"z{bit:02}"
            sink = "digit" if is_digit else "carry"
            places[sink] = DIGIT_OUT if is_digit else CARRY_OUT
            edges.append((role, sink))
    marks: list[Mark] = []
    for source, target in edges:
        line: Role = "muted" if source in writers else "plain"
        marks.append(Link(*places[source], *places[target], line, arrow=True))
    for source, target in edges:
        if (writer := writers.get(source, "")) in places and writer != target:
            ends = *places[writer], *places[target]
            bend = 0.07 if ends[2] < ends[0] else -0.07  # Siempre por debajo.
            marks.append(Link(*ends, "bad", arrow=True, bend=bend))
    marks += [Point(*place, *looks[role]) for role, place in places.items()]
    return diagram((-0.5, 2.5), (-0.4, 4.4), marks, legend, title, aspect=1.25)


def digits(circuit: Circuit, values: Values, goal: int | None = None) -> Grid:
    """x, y y z en binario. Con `goal`, señala dónde se aparta z de él."""
    length = 1 + max(int(w[1:]) for w in [*circuit.given, *circuit.outputs])
    width = min(length, BAND)
    wires: list[str] = []
    rows: list[str] = []
    for low in reversed(range(0, length, width)):
        for letter in " xyz" if wires else "xyz":
            wires += [f"{letter}{low + at:02}" for at in range(width)][::-1]
            rows.append(letter.strip())

    def is_wrong(wire: str) -> bool:
        if goal is None or wire[0] != "z":
            return False
        return values[wire] != goal >> int(wire[1:]) & 1

    def cell(wire: str) -> int:
        if wire not in values:
            return 3 if wire in circuit.gates else 0
        return values[wire] + (4 if is_wrong(wire) else 1)

    def why(x: int, y: int) -> Explanation:
        wire = wires[y * width + x]
        if wire in circuit.given:
            return Explanation(
                f"{wire} vale {values[wire]} desde el principio."
            )
        if wire not in circuit.gates:
            return Explanation("Aquí no hay ningún cable.")
        a, op, b = circuit.gates[wire]
        text = f"{wire} es {a} {op} {b}"
        if wire not in values:
            missing = b if a in values else a
            return Explanation(f"{text}, y espera a que {missing} tenga valor.")
        text += f": {values[a]} {op} {values[b]} = {values[wire]}."
        return Explanation(
            text + " Debería valer lo contrario." * is_wrong(wire)
        )

    cells = bytes(map(cell, wires))
    legend = DIGITS[:4] if goal is None else DIGITS
    title = "El bit 0, abajo a la derecha" if length > width else "En binario"
    return Grid(width, cells, legend, title, rows=rows, explain=why)


def focused(grid: Grid, bit: int) -> Grid:
    """Las mismas cifras, con un marco en la columna de ese bit."""
    band, place = divmod(bit, grid.width)
    x, y = grid.width - 1 - place, grid.height - 2 - 4 * band
    return grid._replace(marks=[boxed(x, y - 1, 1, 3, "active")])


def target(circuit: Circuit, is_adder: bool) -> int:
    """Lo que debería salir por los cables z."""
    x, y = spelled(circuit.given, "x"), spelled(circuit.given, "y")
    return x + y if is_adder else x & y
