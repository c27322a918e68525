"""Una cuenta que sube hacia su franja, y dos posiciones que se comparan."""

from collections.abc import Callable
from functools import partial

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Panel,
    Path,
    Plot,
    Point,
    Rect,
    Span,
    Table,
    titled,
)
from pasoapaso.scenes.tallies import Line, tally
from pasoapaso.spanish import count, number, quote
from pasoapaso.y2020.day02.solution import (
    Entry,
    check_positions,
    fits_count,
    fits_positions,
    has_letter_at,
)

Rule = Callable[[Entry], bool]

MOST_LETTERS = 20
COLUMNS = "Línea", "Válidas"
LETTERS = [
    Key("", "empty"),
    Key("", "muted"),
    Key("Se mira: es otra letra", "pending"),
    Key("Se mira: es la letra", "strong"),
    Key("Vale", "good", "✓"),
    Key("No vale", "bad", "✗"),
]


def part1(entries: list[Entry]) -> Frames:
    """La cuenta de la letra tiene que acabar dentro de la franja."""
    width = _width(entries)
    for line in tally(map(fits_count, entries), COLUMNS):
        at = line.at
        rows = [_row(entries[row], row <= at, row == at) for row in line.near]
        table = Table(["Norma", "Contraseña", ""], rows)
        panels: list[Panel] = [_stairs(entries[at], width), table]
        yield _scored(_counted(entries[at]), panels, entries, line, fits_count)


def part2(entries: list[Entry]) -> Frames:
    """De cada contraseña solo se miran dos letras."""
    check_positions(entries)
    width = _width(entries)
    for line in tally(map(fits_positions, entries), COLUMNS):
        at, near = line.at, line.near
        grid = _board(entries[near.start : near.stop], at - near.start, width)
        news = _placed(entries[at])
        yield _scored(news, [grid], entries, line, fits_positions)


def pieces(entries: list[Entry]) -> Frames:
    """Qué trozo de cada línea se queda cada paréntesis del patrón."""
    rows: list[list[Cell]] = [
        [
            [
                Span(str(first), "c1"),
                "-",
                Span(str(second), "c2"),
                " ",
                Span(letter, "c3"),
                ": ",
                Span(password, "c4"),
            ]
        ]
        for first, second, letter, password in entries
    ]
    legend = [
        Key("Primer número", "c1"),
        Key("Segundo número", "c2"),
        Key("Letra", "c3"),
        Key("Contraseña", "c4"),
    ]
    caption = f"{count(len(entries), 'línea')}, con cuatro datos cada una."
    yield Frame(caption, [Table([], rows, legend)])


def _scored(
    news: str, panels: list[Panel], entries: list[Entry], line: Line, fits: Rule
) -> Frame:
    cut = len(entries[line.at].password) > MOST_LETTERS
    note = f" Solo se dibujan {MOST_LETTERS} letras." if cut else ""
    score = f"Válidas: {number(line.total)} de {number(line.at + 1)}."
    state = partial(_valid_lines, entries, line.at + 1, fits)
    return line.frame(f"{news} {score}{note}", panels, state)


def _width(entries: list[Entry]) -> int:
    return min(MOST_LETTERS, max(len(entry.password) for entry in entries))


def _counted(entry: Entry) -> str:
    times = count(entry.password.count(entry.letter), "vez", "veces")
    return (
        f"La «{entry.letter}» sale {times} en {quote(entry.password)}, y se "
        f"piden de {entry.first} a {entry.second}: "
        f"{'vale' if fits_count(entry) else 'no vale'}."
    )


def _placed(entry: Entry) -> str:
    first, second = entry.first, entry.second
    where = {
        (True, True): f"está en la {first} y también en la {second}",
        (True, False): f"está en la {first}, pero no en la {second}",
        (False, True): f"no está en la {first}, pero sí en la {second}",
        (False, False): f"no está ni en la {first} ni en la {second}",
    }[has_letter_at(entry, first), has_letter_at(entry, second)]
    return (
        f"En {quote(entry.password)}, la «{entry.letter}» {where}: "
        f"{'vale' if fits_positions(entry) else 'no vale'}."
    )


def _stairs(entry: Entry, width: int) -> Plot:
    shown = entry.password[:width]
    low, high = min(entry.first, width + 1), min(entry.second, width)
    marks: list[Mark] = []
    if low <= high:
        marks.append(Rect(0, low - 0.4, width + 1, high + 0.4, "soft"))
    steps: list[tuple[float, float]] = [(0, 0)]
    total = 0
    for x, letter in enumerate(shown, start=1):
        if letter == entry.letter:
            steps += (x, total), (x, total + 1)
            total += 1
    end = len(shown) + 0.5
    marks.append(Path([*steps, (end, total)], "ink"))
    if shown == entry.password:
        marks.append(Point(end, total, "good" if fits_count(entry) else "bad"))
    return Plot(
        Axis(0, width + 1, "", list(enumerate(shown, start=1))),
        Axis(-0.5, width + 0.5, f"Veces que ha salido la «{entry.letter}»"),
        marks,
        [Key("Cantidad permitida", "soft")],
        aspect=1.5,
    )


def _row(entry: Entry, judged: bool, current: bool) -> list[Cell]:
    rule = f"{entry.first}-{entry.second} {entry.letter}"
    letters: list[str | Span] = [
        Span(letter, "strong") if judged and letter == entry.letter else letter
        for letter in entry.password[:MOST_LETTERS]
    ]
    if len(entry.password) > MOST_LETTERS:
        letters.append("…")
    mark = Span("✓", "good") if fits_count(entry) else Span("✗", "bad")
    return [
        Span(rule, "active") if current else rule,
        letters,
        mark if judged else " ",
    ]


def _board(entries: list[Entry], current: int, width: int) -> Grid:
    cells, labels = bytearray(), []
    for y, entry in enumerate(entries):
        shown, judged = entry.password[:width], y <= current
        row = bytearray([1] * len(shown)).ljust(width + 1, b"\0")
        if judged:
            for position in entry.first, entry.second:
                if position <= width:
                    row[position - 1] = 2 + has_letter_at(entry, position)
            row[width] = 4 if fits_positions(entry) else 5
        cells += row
        labels += [*shown.ljust(width), LETTERS[row[width]].symbol]
    every = 1 if width <= 12 else 5
    numbers = ["" if x % every else str(x) for x in range(1, width + 1)]
    return Grid(
        width + 1,
        bytes(cells),
        LETTERS,
        labels=labels,
        columns=[*numbers, ""],
        rows=[f"{e.first}-{e.second} {e.letter}" for e in entries],
        explain=partial(_why, entries, width),
    )


def _why(entries: list[Entry], width: int, x: int, y: int) -> Explanation:
    entry = entries[y]
    text = _placed(entry)
    if x < min(width, len(entry.password)):
        text = f"Posición {x + 1}, índice {x}. {text}"
    looked_at = [at - 1 for at in (entry.first, entry.second) if at <= width]
    return Explanation(text, [(index, y, "ink") for index in looked_at])


def _valid_lines(entries: list[Entry], read: int, fits: Rule) -> str:
    lines = ("{}-{} {}: {}".format(*e) for e in entries[:read] if fits(e))
    return titled(f"Contraseñas válidas hasta la línea {read}", lines)
