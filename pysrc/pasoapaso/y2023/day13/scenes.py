"""Cada dibujo con su espejo, y en el margen, los fallos de todas las líneas."""

from functools import partial
from itertools import product

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Rect,
    framed,
)
from pasoapaso.scenes.maps import crop, sketch
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day13.solution import (
    Mirror,
    Pattern,
    mirror_at,
    mirrors,
    reflection,
    survey,
)

MOST_SIDE = 40
MOST_LABELLED = 20
MOST_TRIED = 60  # Con más líneas, solo se muestra la buena de cada dibujo.
ALONE, SAME, OTHER = 1, 3, 5  # El byte de la ceniza. La roca suma 1.
LEGEND = [
    Key("", "empty"),
    Key("", "muted", "."),
    Key("Sin pareja", "plain", "#"),
    Key("", "soft", "."),
    Key("Coincide", "strong", "#"),
    Key("", "pending", "."),
    Key("No coincide", "active", "#"),
]


def part1(patterns: list[Pattern]) -> Frames:
    """La línea sin fallos de cada dibujo."""
    return _summing(patterns, 0)


def part2(patterns: list[Pattern]) -> Frames:
    """La que tiene uno."""
    return _summing(patterns, 1)


def _summing(patterns: list[Pattern], smudges: int) -> Frames:
    found = mirrors(patterns, smudges)
    room = max(len(rows[0]) for rows in patterns), max(map(len, patterns))
    is_short = len(patterns) * sum(room) <= MOST_TRIED
    for line in tally((m.value for m in found), ("Dibujo", "Suma")):
        rows, mirror = patterns[line.at], found[line.at]
        name = f"Dibujo {number(line.at + 1)}"
        for index, faults in enumerate(survey(rows) if is_short else []):
            if (tried := mirror_at(rows, index)) == mirror:
                break
            yield Frame(
                f"{name}, {_where(tried)}: {count(faults, 'fallo')}.",
                [_grid(rows, tried, room)],
                step=line.step,
            )
        news = "una sola mancha" if smudges else "todo coincide"
        yield line.frame(
            f"{name}, {_where(mirror)}: {news}. Vale {mirror.value}, y van "
            f"{number(line.total)}.",
            [_grid(rows, mirror, room)],
            stats={"Vale": mirror.value},
        )


def trying(patterns: list[Pattern], *, margin: int = 1) -> Frames:
    """Todas las líneas del primer dibujo, una por una."""
    rows = patterns[0]
    for index, faults in enumerate(survey(rows)):
        mirror = mirror_at(rows, index)
        yield Frame(
            f"{_where(mirror).capitalize()}: {count(faults, 'fallo')}.",
            [_grid(rows, mirror, (len(rows[0]), len(rows)), margin)],
        )


def folding(patterns: list[Pattern]) -> Frames:
    """Las dos mitades, leídas desde el pliegue, y su diferencia."""
    rows = patterns[0]
    height, width = len(rows), len(rows[0])
    for before, faults in enumerate(survey(rows)[: height - 1], 1):
        halves = rows[before - 1 :: -1], rows[before:]
        overlap = min(before, height - before) * width
        above, below = (sketch(half, LEGEND[:SAME]).cells for half in halves)
        pairs = zip(above, below, strict=False)
        cells = [
            *(
                bytes(
                    b + (SAME - ALONE) * (at < overlap)
                    for at, b in enumerate(half)
                )
                for half in (above, below)
            ),
            bytes(OTHER + 1 if a != b else ALONE for a, b in pairs),
        ]
        legend = [Key("", key.role) for key in LEGEND]
        titles = "Arriba, volteado", "Abajo", "Su diferencia"
        yield Frame(
            f"Bajo la fila {before}: {count(faults, 'bit')} de diferencia.",
            [
                Grid(
                    width, own.ljust(width * (height - 1), b"\0"), legend, title
                )
                for own, title in zip(cells, titles, strict=True)
            ],
        )


def _where(mirror: Mirror) -> str:
    side = "bajo la fila" if mirror.is_horizontal else "tras la columna"
    return f"{side} {mirror.before}"


def _grid(
    rows: Pattern, mirror: Mirror, room: tuple[int, int], margin: int = 1
) -> Grid:
    """El dibujo, en un lienzo en el que caben todos, con margen."""
    width, height = len(rows[0]), len(rows)
    wide, tall = (min(side + margin, MOST_SIDE) for side in room)
    stride = max(wide, width)
    cells, odd = bytearray(stride * max(tall, height)), []
    for y, x in product(range(height), range(width)):
        byte = ALONE
        if facing := reflection(rows, mirror, x, y):
            byte = SAME if rows[facing[1]][facing[0]] == rows[y][x] else OTHER
        if byte == OTHER:
            odd.append((x, y))
        cells[y * stride + x] = byte + (rows[y][x] == "#")
    at, thick = mirror.before - 0.5, 0.09
    marks: list[Mark] = [
        Rect(at - thick, -0.5, at + thick, height - 0.5, "ink")
    ]
    focus = mirror.before, 0
    if mirror.is_horizontal:
        marks = [Rect(-0.5, at - thick, width - 0.5, at + thick, "ink")]
        focus = 0, mirror.before
    if len(odd) == 2:
        marks += [framed(*cell) for cell in odd]
    if margin and max(room) <= MOST_LABELLED:
        for index, faults in enumerate(survey(rows)):
            is_horizontal, before = mirror_at(rows, index)
            at = before - 0.5
            across, down = (width, at) if is_horizontal else (at, height)
            marks.append(Label(across, down, str(faults)))
    explain = partial(_why, rows, mirror)
    grid = Grid(stride, bytes(cells), LEGEND, marks=marks, explain=explain)
    return crop(grid, focus, wide, tall)


def _why(rows: Pattern, mirror: Mirror, x: int, y: int) -> Explanation:
    """Con quién se compara una casilla."""
    if x >= len(rows[0]) or y >= len(rows):
        return Explanation(
            "Esto es el margen. Sus números son los fallos de cada línea."
        )
    if not (facing := reflection(rows, mirror, x, y)):
        return Explanation("Su reflejo cae fuera del dibujo: no cuenta.")
    i, j = facing
    mine, its = (
        "roca" if c == "#" else "ceniza" for c in (rows[y][x], rows[j][i])
    )
    news = "y enfrente también" if mine == its else f"pero enfrente hay {its}"
    return Explanation(
        f"Aquí hay {mine}, {news}.", [(i, j, "ink")], [Link(x, y, i, j, "ink")]
    )
