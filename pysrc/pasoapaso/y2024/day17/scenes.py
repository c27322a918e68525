"""El intérprete por dentro, lo que ve cada vuelta y la búsqueda de A."""

from functools import partial

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Span,
    Table,
    thin,
    titled,
    window,
)
from pasoapaso.scenes.maps import crop
from pasoapaso.spanish import count, listing, number, shorten
from pasoapaso.y2024.day17 import solution
from pasoapaso.y2024.day17.solution import Code, Machine, Step, Visit, trace

NAMES = "adv", "bxl", "bst", "jnz", "bxc", "out", "bdv", "cdv"
MEANINGS = (
    "A = A >> {combo}",
    "B = B ^ {literal}",
    "B = {combo} % 8",
    "si A ≠ 0, ir a {literal}",
    "B = B ^ C",
    "escribe {combo} % 8",
    "B = A >> {combo}",
    "C = A >> {combo}",
)
TARGETS = "ABB-B-BC"  # El registro que cambia cada instrucción.
DIGITS = [
    Key("", "empty"),
    Key("Escribe otra cosa", "muted"),
    Key("Vale; en reserva", "pending"),
    Key("Elegida", "strong"),
    Key("Valía, pero sin salida (×)", "bad"),
]
BITS = [
    Key("", "empty"),
    Key("No cuenta", "muted"),
    Key("Va a B", "c1"),
    Key("Llega por C", "c2"),
    Key("Las dos cosas", "strong"),
]


def part1(machine: Machine) -> Frames:
    """Una instrucción por fotograma, con los registros que deja."""
    answer = solution.part1(machine)
    code, run = machine.code, trace(machine)
    for done, (at, a, b, c, out) in thin(run, 200):
        target = TARGETS[code[at]]
        values = dict(zip("ABC", (a, b, c), strict=True))
        if target in values:
            news = f"{target} queda en {number(values[target])}"
        elif out is not None:
            news = f"sale un {out}"
        else:
            news = "salta" if a else "A vale 0, y no salta"
        is_last = done == len(run) - 1
        rows: list[list[Cell]] = [
            [Span(name, "active") if name == target else name, *_twice(value)]
            for name, value in values.items()
        ]
        output = answer[: 2 * sum(s[-1] is not None for s in run[: done + 1])]
        yield Frame(
            f"Paso {number(done + 1)}, «{NAMES[code[at]]} {code[at + 1]}»: "
            f"{news}.{' El programa ha terminado.' * is_last}",
            [
                _listing(code, at),
                Table(["", "En decimal", "En octal"], rows, title="Registros"),
                Table(["Salida"], [[_ending(output.rstrip(",")) or "(nada)"]]),
            ],
            {"Paso": done + 1, "Posición": at, **values},
            step=done + 1,
            answer=answer if is_last else None,
            state=partial(_log, run, done + 1),
        )


def passes(machine: Machine) -> Frames:
    """El A con el que empieza cada vuelta, y lo que escribe."""
    rows: list[list[Cell]] = [
        [str(a), [f"{a:o}"[:-1], Span(str(a % 8), "active")], str(out)]
        for a, _, out in _passes(machine)
    ]
    table = Table(["A", "A en octal", "Escribe"], rows)
    yield Frame(f"{count(len(rows), 'vuelta')}, una por cifra.", [table])


def bits(machine: Machine) -> Frames:
    """Los bits de A en cada vuelta, con los que deciden lo que escribe."""
    turns = _passes(machine)
    width = 3 * len(turns)
    cells, labels = bytearray(), list[str]()
    for turn, (a, shift, _) in enumerate(turns):
        for place in range(width - 3 * turn - 1, -3 * turn - 1, -1):
            used = 1 + (place < 3) + 2 * (shift <= place < shift + 3)
            cells.append(used * (place >= 0))
            labels.append(str(a >> place & 1) if place >= 0 else "")

    def why(x: int, y: int) -> Explanation:
        a, shift, out = turns[y]
        return Explanation(
            f"Vuelta {y + 1}. Los tres últimos bits valen {a % 8}, y mandan "
            f"desplazar {count(shift, 'lugar', 'lugares')}. Los tres que hay "
            f"ahí valen {(a >> shift) % 8}. Con unos y otros, escribe {out}."
        )

    grid = Grid(
        width,
        bytes(cells),
        BITS,
        labels=labels,
        columns=list(f"{machine.a:o}"),
        rows=[f"sale {out}" for *_, out in turns],
        explain=why,
    )
    yield Frame("Una fila por vuelta; arriba, las cifras octales.", [grid])


def part2(machine: Machine) -> Frames:
    """Una columna por cifra de A: avanza mientras alguna vale, o retrocede."""
    code = machine.code
    base, visits = solution.base(code), solution.visits(code)
    shown = {done for done, _ in thin(visits, 200)}
    path: list[Visit] = []
    for done, visit in enumerate(visits):
        retreat = len(path) - visit.chosen
        path = [*path[: visit.chosen], visit]
        if done not in shown:
            continue
        digits = "".join(str(each.start % base) for each in path[1:])
        tail = ",".join(map(str, code[len(code) - visit.chosen :]))
        rows = [[f"A, en base {base}: {digits or '…'}"], [f"→ {_ending(tail)}"]]
        yield Frame(
            _news(code, visit, retreat, is_last=done == len(visits) - 1),
            [_board(code, base, path), Table(["Hasta ahora"], rows)],
            {"Paso": done, "Cifras": visit.chosen, "A": visit.start},
            step=done,
            answer=visit.start if visit.chosen == len(code) else None,
            state=partial(_starts, path),
        )


def _news(code: Code, visit: Visit, retreat: int, is_last: bool) -> str:
    if visit.chosen == len(code):
        return f"Con A = {number(visit.start)} sale el programa entero."
    goal = code[-visit.chosen - 1]
    back = f"Volvemos a la {visit.chosen}.ª cifra y tomamos otra. "
    text = f"La {visit.chosen + 1}.ª cifra debe dar un {goal}"
    text = back * (retreat > 0) + text
    if visit.fitting:
        verb = "sirve el" if len(visit.fitting) == 1 else "sirven"
        return f"{text}: {verb} {listing(visit.fitting)}."
    return f"{text}, y no sirve ninguna.{' No hay solución.' * is_last}"


def _board(code: Code, base: int, path: list[Visit]) -> Grid:
    width = len(code)
    cells, labels = bytearray(width * base), [""] * (width * base)
    for x, visit in enumerate(path):
        taken = path[x + 1].start % base if x + 1 < len(path) else -1
        for digit, out in enumerate(visit.outputs):
            kind = 2 + (digit <= taken) + (digit < taken)
            cells[digit * width + x] = kind if digit in visit.fitting else 1
            is_dead = digit in visit.fitting and digit < taken
            labels[digit * width + x] = "×" if is_dead else str(out)

    def why(x: int, y: int) -> Explanation:
        kind, goal = cells[y * width + x], code[-x - 1]
        if not kind:
            return Explanation(f"La {x + 1}.ª cifra deberá dar un {goal}.")
        a, out = path[x].start * base + y, path[x].outputs[y]
        verdict = [
            f", y hace falta un {goal}."
            if out != goal
            else ", pero un cero no puede ser la primera cifra.",
            ". Vale, y espera su turno.",
            ". Vale, y seguimos por aquí.",
            ". Valía, pero más adelante no hubo forma de seguir.",
        ][kind - 1]
        return Explanation(
            f"Con un {y} aquí, A vale {number(a)}, y lo primero que escribe es "
            f"un {out}{verdict}",
            [(at, path[at + 1].start % base, "ink") for at in range(x)],
        )

    grid = Grid(
        width,
        bytes(cells),
        DIGITS,
        "Arriba, lo que debe salir; a la izquierda, la cifra",
        labels=labels,
        columns=list(map(str, reversed(code))),
        rows=list(map(str, range(base))),
        explain=why,
    )
    return crop(grid, (len(path) - 1, 0), 20, base)


def _listing(code: Code, current: int) -> Table:
    places = range(current % 2, len(code) - 1, 2)
    rows: list[list[Cell]] = []
    for at in (places[n] for n in window(len(places), current // 2, 8)):
        opcode, operand = code[at : at + 2]
        combo = "0123ABC?"[operand]
        meaning = MEANINGS[opcode].format(literal=operand, combo=combo)
        cell = Span(f"{meaning} ◂", "active") if at == current else meaning
        rows.append([str(at), f"{opcode},{operand}", cell])
    return Table(["Pos.", "Código", "Qué hace"], rows, title="Programa")


def _passes(machine: Machine) -> list[tuple[int, int, int]]:
    """Por vuelta: su A, cuánto lo desplaza para hacer C, y qué escribe."""
    run = trace(machine)
    starts = [a for at, a, *_ in run if at == 0]
    shifts = [b for at, _, b, *_ in run if machine.code[at] == solution.CDV]
    output = [out for *_, out in run if out is not None]
    return list(zip(starts, shifts, output, strict=True))


def _twice(value: int) -> list[str]:
    return [shorten(str(value), 16), _ending(f"{value:o}", 16)]


def _ending(text: str, room: int = 32) -> str:
    return text if len(text) <= room else "…" + text[1 - room :]


def _log(run: list[Step], done: int) -> str:
    lines = (
        f"{at}: {a} {b} {c}" + ("" if out is None else f" -> {out}")
        for at, a, b, c, out in run[:done]
    )
    return titled("Posición, y A, B y C tras ella (-> lo que escribe)", lines)


def _starts(path: list[Visit]) -> str:
    lines = (f"{visit.chosen}: {visit.start}" for visit in path)
    return titled("Cifras elegidas, y el A que forman (en decimal)", lines)
