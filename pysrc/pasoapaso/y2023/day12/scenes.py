"""Una fila como un nonograma: por dónde puede pasar cada uno de sus grupos."""

from collections.abc import Iterator
from functools import partial

from pasoapaso.scenes import (
    CATEGORIES,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Node,
    Ramp,
    Role,
    budget,
    framed,
    titled,
    tree,
    unlisted,
)
from pasoapaso.scenes.maps import crop
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number, shorten
from pasoapaso.y2023.day12 import program
from pasoapaso.y2023.day12.generate import as_text
from pasoapaso.y2023.day12.solution import Row, counts, read, template, unfolded

MOST_SIDE, MOST_GROUPS, MOST_LABELLED = 104, 30, 25
MOST_UNSPLIT = 52  # Con más manantiales, en un teléfono no se distinguirían.
SPRINGS = [
    Key("Funciona", "muted", "."),
    Key("Averiado", "ink", "#"),
    Key("No se sabe", "pending", "?"),
    Key("", "empty"),
]
BLANK = 3
SHARE = Ramp("El grupo pasa por aquí", "rara vez", "siempre")


def part1(rows: list[Row]) -> Frames:
    """Cada fila y, debajo, por dónde pasa cada grupo."""
    return _review(rows, 100)


def part2(rows: list[Row], *, copies: int = 5) -> Frames:
    """Lo mismo, con las filas desplegadas."""
    return _review(unfolded(rows, copies), 50)


def gallery(rows: list[Row]) -> Frames:
    """Todas las maneras de completar cada fila."""
    for springs, groups in rows:
        cells = bytearray(map(".#?".index, springs))
        found = list(_placings(springs + ".", groups, 0))
        for ends in found:
            line = bytearray([BLANK] * len(springs))
            for at, (end, size) in enumerate(zip(ends, groups, strict=True)):
                line[end - size : end] = [len(SPRINGS) + at] * size
            cells += line
        legend = [*SPRINGS[:BLANK], Key("", "empty", ".")]
        legend += [Key("", role, "#") for role in CATEGORIES]
        yield Frame(
            f"Grupos {_sizes(groups)}: {count(len(found), 'manera')}.",
            [Grid(len(springs), bytes(cells), legend)],
        )


def calls(rows: list[Row]) -> Frames:
    """Las llamadas de la primera fila, si no se recordase nada."""
    springs, groups = rows[0]
    asked: set[tuple[int, int]] = set()

    def call(cut: int, placed: int) -> Node:
        role: Role = "active" if (cut, placed) in asked else "plain"
        asked.add((cut, placed))
        if placed == len(groups):
            return Node(str(cut), (), "bad" if "#" in springs[cut:] else "good")
        cuts = program.cuts_after(springs + ".", cut, groups[placed])
        return Node(str(cut), [call(at, placed + 1) for at in cuts], role)

    legend = [Key("Pregunta repetida", "active"), Key("Una manera", "good")]
    yield Frame(
        "Cada nivel coloca un grupo. El número es el corte siguiente.",
        [tree(call(0, 0), legend=legend)],
    )


def memo(rows: list[Row]) -> Frames:
    """Todo lo que se le puede preguntar a `ways` sobre la primera fila."""
    springs, groups = rows[0]
    cuts = range(len(springs) + 2)
    table = [
        [program.arrangements(springs[cut:], groups[placed:]) for cut in cuts]
        for placed in range(len(groups) + 1)
    ]

    def why(cut: int, y: int) -> Explanation:
        if not y:
            return Explanation("Cada corte va justo antes de su manantial.")
        if y > len(groups):
            news = "no queda ningún" if table[-1][cut] else "sobra un"
            return Explanation(f"No faltan grupos, y {news} «#».")
        size = groups[y - 1]
        afters = list(program.cuts_after(springs + ".", cut, size))
        terms = " + ".join(str(table[y][after]) for after in afters)
        return Explanation(
            f"Desde el corte {cut}, el grupo de {size} cabe en "
            f"{count(len(afters), 'sitio')}: {terms or 0}.",
            [(after, y + 1, "active") for after in afters],
        )

    values = [ways for line in table for ways in line]
    cells = [*map(".#?".index, springs + "."), BLANK]
    cells += [BLANK + bool(ways) for ways in values]
    pending = (
        _sizes(groups[placed:]) or "nada" for placed in range(len(table))
    )
    grid = Grid(
        len(cuts),
        bytes(cells),
        [*SPRINGS, Key("Hay maneras", "soft")],
        labels=[*springs, ".", "", *map(str, values)],
        columns=list(map(str, cuts)),
        rows=["falta", *pending],
        explain=why,
    )
    yield Frame(f"En la esquina, la respuesta: {table[0][0]}.", [grid])


def automaton(rows: list[Row]) -> Frames:
    """Los contadores de la primera fila, manantial a manantial."""
    springs, groups = rows[0]
    shape, springs = template(rows[0]), springs + "."
    pattern = "".join("." + "#" * size for size in groups) + "."
    news = {
        "#": "todas avanzan, y solo siguen las que caen en un «#»",
        ".": "solo siguen las fichas que están en un punto o pasan a él",
        "?": "todas avanzan, y las de los puntos, además, se quedan",
    }
    side = len(pattern) + 1
    cells = [BLANK, *map(".#".index, pattern)]
    labels = ["", *pattern]
    for done in range(len(springs) + 1):
        counters = read(springs[:done], shape)
        values = _unpack(counters, shape.width, range(len(pattern)))
        spring = springs[done - 1] if done else ""
        cells += [".#?".index(spring) if done else BLANK]
        cells += [BLANK + bool(ways) for ways in values]
        labels += [spring, *(str(ways or "") for ways in values)]
        unread = side * (len(springs) - done)
        grid = Grid(
            side,
            bytes(cells + [BLANK] * unread),
            [*unlisted(SPRINGS), Key("Fichas", "soft")],
            labels=labels + [""] * unread,
            marks=[] if unread else [framed(side - 1, done + 1)],
        )
        caption = "Antes de leer nada, hay una ficha, en el primer punto."
        if done:
            caption = f"Con «{spring}», {news[spring]}."
        yield Frame(caption, [grid])


def _review(rows: list[Row], most: int) -> Frames:
    found = counts(rows)
    longest = max(len(springs) for springs, _ in rows)
    width = min(longest, MOST_SIDE)
    if width > MOST_UNSPLIT:
        width += width % 2
    height = min(max(len(groups) for _, groups in rows), MOST_GROUPS)
    most = budget(most, longest + longest**3 // 500)
    for line in tally(found, ("Fila", "Suma"), most):
        row, ways = rows[line.at], found[line.at]
        cropped = len(row[0]) > width or len(row[1]) > height
        yield line.frame(
            f"Fila {line.at + 1}: {count(ways, 'manera')}. "
            f"Van {number(line.total)}." + " Se ve el principio." * cropped,
            _split(_haunts(row, ways, width, height)),
            partial(_so_far, rows, found, line.at + 1),
            {"Maneras": ways},
        )


def _haunts(row: Row, ways: int, width: int, height: int) -> Grid:
    """La fila y, por cada grupo, cuántas maneras lo ponen en cada sitio."""
    springs, groups = row
    covers = _covers(row, width) if ways else {}

    def why(x: int, y: int) -> Explanation:
        if x >= len(springs) or y > len(groups):
            return Explanation("Esta fila no llega hasta aquí.")
        if y:
            who = f"El grupo {y}, de {groups[y - 1]}, pasa por aquí"
            here = covers.get((x, y), 0)
        else:
            who = "Este manantial está averiado"
            here = sum(n for (at, _), n in covers.items() if at == x)
        return Explanation(
            f"{who} en {number(here)} de {count(ways, 'manera')}.",
            [(x, 0, "active")],
        )

    cells = bytearray([BLANK]) * (width * (height + 1))
    cells[: min(width, len(springs))] = map(".#?".index, springs[:width])
    for (x, y), here in covers.items():
        if y <= height:
            cells[y * width + x] = 40 + 215 * here // ways
    names = ["", *(shorten(str(n), 4) for n in groups), *[""] * height]
    sizes = names[: height + 1] if width <= MOST_LABELLED else ()
    return Grid(
        width, bytes(cells), SPRINGS, "", SHARE, rows=sizes, explain=why
    )


def _split(grid: Grid) -> list[Grid]:
    """Un dibujo muy ancho, en dos mitades: en un teléfono, una bajo la otra."""
    if grid.width <= MOST_UNSPLIT:
        return [grid]
    half = grid.width // 2
    first = grid._replace(title=f"Manantiales 1 a {half}")
    second = grid._replace(title=f"Del {half + 1} en adelante")
    return [
        crop(first, (0, 0), half, grid.height),
        crop(second, (grid.width - 1, 0), half, grid.height),
    ]


def _covers(row: Row, width: int) -> dict[tuple[int, int], int]:
    """Las maneras en que cada sitio es de cada grupo, contando este desde 1.

    Son las de llegar por la izquierda, por las de llegar por la derecha.
    """
    springs, groups = row
    shape, mirror = template(row), template((springs, groups[::-1]))
    owners = [0]
    for at, size in enumerate(groups, 1):
        owners += [at] * size + [0]
    slots = range(min(len(owners), width + 1))
    mirrored = range(len(owners) - len(slots), len(owners))
    counters, arrivals = 1, []
    for spring in springs[:width]:
        counters = read(spring, shape, counters)
        arrivals.append(_unpack(counters, shape.width, slots))
    covers: dict[tuple[int, int], int] = {}
    counters = read(springs[width:][::-1], mirror)
    for x in reversed(range(len(arrivals))):
        counters = read(springs[x], mirror, counters)
        returns = _unpack(counters, shape.width, mirrored)[::-1]
        for y, left, right in zip(owners, arrivals[x], returns, strict=False):
            if y and left and right:
                covers[x, y] = covers.get((x, y), 0) + left * right
    return covers


def _unpack(counters: int, width: int, slots: range) -> list[int]:
    bits, ones = len(slots) * width, (1 << width) - 1
    piece = (counters >> slots.start * width) & ((1 << bits) - 1)
    return [(piece >> at) & ones for at in range(0, bits, width)]


def _placings(springs: str, groups: list[int], cut: int) -> Iterator[list[int]]:
    """Dónde acaba cada grupo, en cada una de las maneras."""
    if groups:
        for after in program.cuts_after(springs, cut, groups[0]):
            for rest in _placings(springs, groups[1:], after):
                yield [after - 1, *rest]
    elif "#" not in springs[cut:]:
        yield []


def _sizes(groups: list[int]) -> str:
    return ",".join(map(str, groups))


def _so_far(rows: list[Row], found: list[int], done: int) -> str:
    pairs = zip(rows[:done], found, strict=False)
    lines = (f"{as_text([row])}: {ways}" for row, ways in pairs)
    return titled("Cada fila, y de cuántas maneras se completa", lines)
