"""Los experimentos del artículo: lo que uno mira antes de tener la idea."""

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Mark,
    Path,
    Plot,
    Role,
    Span,
    Table,
)
from pasoapaso.spanish import number
from pasoapaso.y2021.day24.naive import execute, pieces, sweep
from pasoapaso.y2021.day24.panels import DIGITS, Bar, name, skyline
from pasoapaso.y2021.day24.solution import Program
from pasoapaso.y2021.day24.template import SIZE
from pasoapaso.y2021.day24.translation import on_number, on_stack

KEPT = Key("Ya estaba", "soft")
PUSHED = Key("Nueva", "pending")
STRAY = Key("Nueva, por fallar (!)", "bad")


def columns(program: Program) -> Frames:
    """Los tres primeros bloques, uno al lado del otro."""
    rows: list[list[Cell]] = []
    for at in range(SIZE):
        lines = program.code[at::SIZE]
        varies = len(set(lines)) > 1
        cells = [
            Span(line, "active") if varies else Span(line, "muted")
            for line in lines[:3]
        ]
        rows.append([f"{'≠' if varies else ' '}{at + 1:2}", *cells])
    yield Frame(
        "Cortamos delante de cada «inp w» y marcamos con ≠ lo que cambia.",
        [Table(["", *map(name, range(3))], rows)],
    )


def registers(program: Program, *, block: int, z: int, digit: int) -> Frames:
    """Lo que escribe cada instrucción de un bloque, con dos cifras seguidas."""
    code = pieces(program)[block]
    rows: list[list[Cell]] = []
    for done, words in enumerate(code, start=1):
        target = words[1]
        values = [
            execute(code[:done], [w], z)[target] for w in (digit, digit + 1)
        ]
        texts = [f"{target} = {number(value)}" for value in values]
        role: Role = "active" if done in (8, 13, 18) else "empty"
        cells = [
            text if role == "empty" else Span(text, role) for text in texts
        ]
        rows.append([f"{done:2} {' '.join(words)}", *cells])
    yield Frame(
        f"El bloque {name(block)}, entrando con z = {z}.",
        [Table(["", f"Con un {digit}", f"Con un {digit + 1}"], rows)],
    )


def trace(program: Program, *, candidate: int) -> Frames:
    """El valor de z tras cada bloque, en decimal y en base 26."""
    digits = [int(digit) for digit in str(candidate)]
    zs, stacks = [0], [list[int]()]
    for block, digit in zip(program.blocks, digits, strict=True):
        zs.append(on_number(block, zs[-1], digit))
        stacks.append(on_stack(block, stacks[-1], digit))
    levels = range(max(map(len, stacks)))
    bars: list[Bar] = []
    rows: list[list[Cell]] = [[name(at), "", ""] for at in range(len(digits))]
    for at, block in enumerate(program.blocks):
        stack = stacks[at + 1]
        new = PUSHED if block.divisor == 1 else STRAY
        if len(stack) < len(stacks[at]):
            new = KEPT
        for level, value in enumerate(stack):
            key = new if level == len(stack) - 1 else KEPT
            label = f"{value}{' !' if key is STRAY else ''}"
            bars.append(Bar(at, at, level, label, key.role))
        written = " ".join(f"{value:2}" for value in stack)
        rows[at] = [name(at), number(zs[at + 1]), written]
        legend = [key for key in (KEPT, PUSHED, STRAY) if _uses(bars, key)]
        read = dict(enumerate(digits))
        plot = skyline(bars, read, range(len(digits)), levels, legend)
        verb = {PUSHED: "añade", KEPT: "quita", STRAY: "cambia"}[new]
        yield Frame(
            f"El bloque {name(at)} lee un {digits[at]} y {verb} una cifra "
            f"al final: z pasa de {number(zs[at])} a {number(zs[at + 1])}.",
            [
                plot._replace(title="Sobre cada bloque, z en base 26"),
                Table(["Tras", "z", "En base 26"], list(rows)),
            ],
        )


def _uses(bars: list[Bar], key: Key) -> bool:
    return any(bar.role == key.role for bar in bars)


def growth(program: Program) -> Frames:
    """Cuántos casos quedan vivos tras cada bloque, según lo que se descarte."""
    codes = pieces(program)
    curves = {
        Key("Todos los prefijos", "c2"): [
            9**n for n in range(1, len(codes) + 1)
        ],
        Key("Uno por cada z", "c3"): [*map(len, sweep(codes, DIGITS, False))],
        Key("Y con techo", "c4"): [*map(len, sweep(codes, DIGITS))],
    }
    marks: list[Mark] = []
    for key, sizes in curves.items():
        points = list(enumerate(sizes))
        marks += Path(points, key.role), Path(points, key.role, dotted=True)
        marks.append(Label(*points[-1], key.label, "right"))
    ticks = [(float(at), name(at)) for at in range(len(codes))]
    blocks = Axis(0, 1.7 * len(codes) - 1, "Bloque", ticks)
    cases = Axis(1, 9 ** len(codes) * 2, "Casos vivos", log=True)
    peaks = {key.label: max(sizes) for key, sizes in curves.items()}
    yield Frame(
        "Los casos que hay que seguir, en escala logarítmica.",
        [Plot(blocks, cases, marks)],
        stats=peaks,
    )
