"""El reloj avanza ciclo a ciclo; lo leen un medidor y una pantalla."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Rect,
    Span,
    Table,
    framed,
    titled,
    window,
)
from pasoapaso.scenes.maps import crop
from pasoapaso.spanish import number, shorten
from pasoapaso.y2022.day10 import solution
from pasoapaso.y2022.day10.solution import CYCLES, SAMPLES, WIDTH, Words

MOST_SIDE = 9  # Los ciclos que se ven a la vez.

CLOCK = [
    Key("", "empty"),
    Key("", "soft"),
    Key("", "muted"),
    Key("Este ciclo", "active"),
    Key("Muestra", "c3"),
]
SCREEN = [
    Key("", "empty"),
    Key("Apagado", "muted"),
    Key("Encendido", "strong"),
    Key("Sprite", "c2"),
    Key("Haz", "ink"),
]
PIXELS = bytes.maketrans(b" .#", b"\0\1\2")


def part1(words: Words) -> Frames:
    """Seis veces, el medidor apunta el ciclo por el registro."""
    xs = solution.trace(words)
    for cycle, x in enumerate(xs, 1):
        taken = solution.strengths(xs[:cycle])
        total = sum(taken.values())
        news = _doing(words, xs, cycle)
        if cycle in taken:
            news = f"Muestra: {cycle} × {number(x)} = {number(taken[cycle])}."
        yield Frame(
            f"Ciclo {cycle}: X vale {number(x)}. {news}",
            [_clock(words, xs, cycle, SAMPLES), _meter(xs, taken, cycle)],
            {"Ciclo": cycle, "X": x, "Suma": total},
            step=cycle,
            answer=total if cycle == len(xs) else None,
            state=partial(_history, xs[:cycle]),
        )


def part2(words: Words) -> Frames:
    """El haz barre la pantalla, y enciende lo que le tapa el sprite."""
    xs = solution.trace(words)
    pixels = "".join(solution.screen(xs))
    for cycle, x in enumerate(xs, 1):
        row, column = divmod(cycle - 1, WIDTH)
        cells = pixels[:cycle].ljust(CYCLES).encode().translate(PIXELS)
        marks = [framed(column, row)]
        if -1 <= x <= WIDTH:
            left, right = max(x - 1.5, -0.5), min(x + 1.5, WIDTH - 0.5)
            marks.insert(
                0, Rect(left, row - 0.5, right, row + 0.5, "c2", "", True)
            )
        grid = Grid(
            WIDTH,
            cells,
            SCREEN,
            columns=[str(at) * (at % 5 == 0) for at in range(WIDTH)],
            marks=marks,
            explain=partial(why, xs, pixels),
        )
        yield Frame(
            _painting(xs, pixels, cycle),
            [grid, _clock(words, xs, cycle, range(0))],
            {"Ciclo": cycle, "Columna": column, "X": x},
            step=cycle,
            answer=solution.part2(words) if cycle == len(xs) else None,
            state=partial(_screen_text, xs[:cycle]),
        )


def close_up(words: Words, *, cycle: int = 1) -> Frames:
    """La pantalla de cerca, en torno al haz."""
    frame = list(part2(words))[cycle - 1]
    grid = frame.panels[0]
    assert isinstance(grid, Grid)
    yield Frame(frame.caption, [crop(grid, ((cycle - 1) % WIDTH, 0), 11, 6)])


def clock(words: Words) -> Frames:
    """El programa, estirado: una casilla por ciclo."""
    xs = solution.trace(words)
    for cycle in range(1, len(xs) + 1):
        grid = _clock(words, xs, cycle, range(0))
        yield Frame(_told(words, xs, cycle), [grid])


def chase(words: Words) -> Frames:
    """Fila a fila, por dónde andan el haz y el sprite."""
    xs = solution.trace(words)
    legend = [Key("Sprite", "pending"), Key("Haz", "muted"), SCREEN[2]]
    for row, pixels in enumerate(solution.screen(xs)):
        start = row * WIDTH + 1
        cycles = list(enumerate(xs[start - 1 :][:WIDTH], start))
        lit = [(start + at, at) for at, c in enumerate(pixels) if c == "#"]
        marks: list[Mark] = [
            Rect(at - 0.5, x - 1.5, at + 0.5, x + 1.5, "pending")
            for at, x in cycles
        ]
        marks.append(Link(start, 0, start + WIDTH - 1, WIDTH - 1, "muted"))
        marks.append(Path(lit, "strong", dotted=True))
        across = Axis(start - 1, start + WIDTH, "Ciclo")
        plot = Plot(across, Axis(-3, 41, "Columna"), marks, legend, aspect=1.4)
        yield Frame(f"Fila {row + 1}: {len(lit)} encuentros.", [plot])


def why(xs: list[int], pixels: str, x: int, y: int) -> Explanation:
    """Dónde está el sprite cuando el haz pasa por ese píxel."""
    cycle = y * WIDTH + x + 1
    if cycle > len(xs):
        return Explanation(f"El programa acaba antes del ciclo {cycle}.")
    sprite = [at for at in range(WIDTH) if abs(at - xs[cycle - 1]) <= 1]
    return Explanation(
        _painting(xs, pixels, cycle), [(at, y, "c2") for at in sprite]
    )


def why_cycle(
    words: Words, xs: list[int], shown: range, x: int, y: int
) -> Explanation:
    """Lo que hace el procesador en ese ciclo."""
    return Explanation(_told(words, xs, shown[x] + 1))


def _painting(xs: list[int], pixels: str, cycle: int) -> str:
    x, is_lit = xs[cycle - 1], pixels[cycle - 1] == "#"
    return (
        f"Ciclo {cycle}: el haz va por la columna {(cycle - 1) % WIDTH}, y el "
        f"sprite cubre de {number(x - 1)} a {number(x + 1)}. "
        + ("Encendido." if is_lit else "Apagado.")
    )


def _told(words: Words, xs: list[int], cycle: int) -> str:
    x = number(xs[cycle - 1])
    return f"Ciclo {cycle}: X vale {x}. {_doing(words, xs, cycle)}"


def _doing(words: Words, xs: list[int], cycle: int) -> str:
    word = words[cycle - 1]
    if word == "noop":
        return "Un «noop» solo deja pasar el tiempo."
    if word == "addx":
        return "Empieza un «addx»."
    after = number(xs[cycle - 1] + int(word))
    return f"Al acabar el ciclo, pasará a {after}."


def _clock(words: Words, xs: list[int], cycle: int, samples: range) -> Grid:
    shown = window(len(xs), cycle - 1, MOST_SIDE)
    orders = [2 if words[at] == "noop" else 1 for at in shown]
    values = [3 if at + 1 == cycle else 4 * (at + 1 in samples) for at in shown]
    texts = [words[at] for at in shown] + [str(xs[at]) for at in shown]
    return Grid(
        len(shown),
        bytes(orders + values),
        CLOCK if samples else CLOCK[:-1],
        labels=[shorten(text, 4) for text in texts],
        columns=[str(at + 1) for at in shown],
        rows=["", "X"],
        explain=partial(why_cycle, words, xs, shown),
    )


def _meter(xs: list[int], taken: dict[int, int], cycle: int) -> Table:
    rows: list[list[Cell]] = [[str(at), "", ""] for at in SAMPLES]
    for row, (at, strength) in zip(rows, taken.items(), strict=False):
        signal = Span(number(strength), "active" if at == cycle else "soft")
        row[1:] = number(xs[at - 1]), signal
    rows.append(["Suma", "", number(sum(taken.values()))])
    return Table(["Ciclo", "X", "Señal"], rows)


def _history(xs: list[int]) -> str:
    lines = (f"{cycle} {x}" for cycle, x in enumerate(xs, 1))
    return titled("Cada ciclo, y lo que vale X durante él", lines)


def _screen_text(xs: list[int]) -> str:
    return titled(f"La pantalla, con X = {xs[-1]}", solution.screen(xs))
