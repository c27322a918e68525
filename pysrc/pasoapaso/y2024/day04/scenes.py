"""La sopa se va tachando fila a fila, como se haría con un lápiz."""

from collections.abc import Callable
from functools import partial
from itertools import chain, pairwise

from pasoapaso.bits import positions
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Role,
    boxed,
    budget,
    titled,
    unlisted,
    window,
)
from pasoapaso.scenes.maps import Place, crop, stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import FIXED_SPACE, count, listing, number
from pasoapaso.y2024.day04 import program
from pasoapaso.y2024.day04.solution import Soup, crosses, starts

MOST_FRAMES = 150
MOST_SIDE = 16  # El de la lupa, y el de una sopa que no la necesita.

LEGEND = [Key("", "empty"), Key("Ya tachada", "soft"), Key("Ahora", "active")]
ARROWS = dict(zip(program.DIRECTIONS, "↖←↙↑↓↗→↘", strict=True))
Stroke = list[Place]  # Las casillas de una palabra, por orden.
Find = list[Stroke]  # Una palabra, o las dos de un aspa.
Why = Callable[[program.Soup, int, int], Explanation]


def part1(soup: Soup) -> Frames:
    """Cada palabra se apunta en la fila de su X."""
    found: list[tuple[Place, Find]] = []
    for dx, dy in (1, 0), (-1, 1), (0, 1), (1, 1):
        for word in "XMAS", "SAMX":
            for at in positions(starts(soup, word, dy * soup.stride + dx)):
                y, x = divmod(at, soup.stride)
                stroke = _stroke(x, y, dx, dy, range(4))
                stroke = stroke if word == "XMAS" else stroke[::-1]
                found.append((stroke[0], [stroke]))
    return _crossing_out(soup, found, "palabra", _why_rays)


def part2(soup: Soup) -> Frames:
    """Cada aspa se apunta en la fila de su A."""
    centres = (divmod(at, soup.stride) for at in positions(crosses(soup)))
    found = [((x, y), _diagonals(x, y)) for y, x in centres]
    return _crossing_out(soup, found, "aspa", _why_cross)


def sieve(soup: Soup) -> Frames:
    """Cada letra descarta salidas, en una sola dirección: ↘."""
    width = soup.stride - 1
    legend = [LEGEND[0], Key("Lo leído", "soft"), Key("Sigue en pie", "strong")]
    grid = Grid(width, bytes(width * len(soup.rows)), legend)
    grid = grid._replace(labels=list("".join(soup.rows)))
    for length in range(1, 5):
        word = "XMAS"[:length]
        alive = positions(starts(soup, word, soup.stride + 1))
        strokes = [
            _stroke(at % soup.stride, at // soup.stride, 1, 1, range(length))
            for at in alive
        ]
        stamps = [(cell, 1 + (cell == s[0])) for s in strokes for cell in s]
        yield Frame(
            f"Se lee {word} hacia ↘ desde {count(len(strokes), 'casilla')}.",
            [stamped(grid, stamps)],
        )


def _crossing_out(
    soup: Soup, found: list[tuple[Place, Find]], noun: str, why: Why
) -> Frames:
    width, height = soup.stride - 1, len(soup.rows)
    afford("Dibujar esta sopa", memory=width * height * 500)
    by_row: list[list[Find]] = [[] for _ in soup.rows]
    for (_, y), find in found:
        by_row[y].append(find)
    explain = partial(why, program.parse("\n".join(soup.rows)))
    grid = Grid(width, bytes(width * height), LEGEND, explain=explain)
    letters = [letter.strip(".") for row in soup.rows for letter in row]
    most, done = budget(MOST_FRAMES, width * height), 0
    for line in tally(map(len, by_row), ("Filas leídas", "Total"), most):
        older = chain.from_iterable(by_row[done : line.at])
        grid = stamped(grid, ((c, 1) for f in older for s in f for c in s))
        strokes = [stroke for find in by_row[line.at] for stroke in find]
        now, done = stamped(grid, ((c, 2) for s in strokes for c in s)), line.at
        xs, ys = window(width, 0, MOST_SIDE), window(height, done, MOST_SIDE)
        marks = [
            link
            for stroke in strokes
            if all(x in xs for x, _ in stroke)
            for link in _links(stroke, "ink")
        ]
        close = now._replace(labels=letters, marks=marks)
        panels = [crop(close, (0, done), MOST_SIDE, MOST_SIDE)]
        if (width, height) != (len(xs), len(ys)):
            marks = [boxed(0, ys[0], xs[-1] + 1, len(ys))]
            panels.insert(0, now._replace(legend=unlisted(LEGEND), marks=marks))
        yield line.frame(
            f"Fila {done}: {count(len(by_row[done]), noun)}. "
            f"En total, {number(line.total)}.",
            panels,
            partial(_list, found, done),
            {"En la fila": len(by_row[done])},
        )


def _stroke(x: int, y: int, dx: int, dy: int, steps: range) -> Stroke:
    return [(x + k * dx, y + k * dy) for k in steps]


def _diagonals(x: int, y: int) -> Find:
    return [_stroke(x, y, 1, dy, range(-1, 2)) for dy in (1, -1)]


def _links(stroke: Stroke, role: Role) -> list[Mark]:
    """Un guion entre cada dos letras, para no taparlas."""
    return [
        Link(
            x + (i - x) * 0.34,
            y + (j - y) * 0.34,
            i - (i - x) * 0.34,
            j - (j - y) * 0.34,
            role,
        )
        for (x, y), (i, j) in pairwise(stroke)
    ]


def _why_rays(soup: program.Soup, x: int, y: int) -> Explanation:
    if soup[x, y] != "X":
        return Explanation("No es una X: aquí no empieza ninguna palabra.")
    marks, readings, hits = [], [], 0
    for (dx, dy), arrow in ARROWS.items():
        word = program.read(soup, x, y, dx, dy, 4)
        stroke = _stroke(x, y, dx, dy, range(len(word)))
        marks += _links(stroke, "good" if word == "XMAS" else "plain")
        readings.append(f"{arrow}{FIXED_SPACE}{word}")
        hits += word == "XMAS"
    text = f"{', '.join(readings)}. Empieza{'n' * (hits != 1)} aquí {hits}."
    return Explanation(text, marks=marks)


def _why_cross(soup: program.Soup, x: int, y: int) -> Explanation:
    if soup[x, y] != "A":
        return Explanation("No es una A: no puede ser el centro de un aspa.")
    strokes = _diagonals(x, y)
    if not all(cell in soup for stroke in strokes for cell in stroke):
        return Explanation("Está en el borde: no caben sus diagonales.")
    words = ("".join(soup[cell] for cell in stroke) for stroke in strokes)
    is_cross = program.is_cross(soup, x, y)
    role: Role = "good" if is_cross else "bad"
    return Explanation(
        f"Sus diagonales dicen {listing(words)}: "
        f"{'es' if is_cross else 'no es'} un aspa.",
        marks=[link for stroke in strokes for link in _links(stroke, role)],
    )


def _list(found: list[tuple[Place, Find]], last_row: int) -> str:
    lines = []
    for (x, y), (stroke, *more) in sorted(found, key=lambda f: f[0][::-1]):
        if y <= last_row:
            way = "" if more else f" {stroke[1][0] - x},{stroke[1][1] - y}"
            lines.append(f"{x},{y}{way}")
    heading = "Columna,fila de cada X, con su dirección, o de cada A central"
    return titled(heading, lines)
