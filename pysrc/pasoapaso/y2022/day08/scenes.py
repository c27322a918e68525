"""El bosque visto desde fuera, desde cada copa y de perfil."""

from functools import partial
from heapq import nlargest
from math import prod

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Ramp,
    Rect,
    Role,
    budget,
    framed,
    grid_text,
    thin,
    titled,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day08.solution import Forest, reaches, records, scores

MOST_FRAMES = 200
MOST_LABELLED = 25
FINALISTS = 50  # Los que se señalan al final en un bosque grande.

SIDES = ["la izquierda", "la derecha", "arriba", "abajo"]
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SEEN = [Key("Se ve desde fuera", "active")]
HEIGHT = Ramp("Altura", "0", "9", top=len(SEEN) + 9)
TO_BYTES = bytes.maketrans(b"0123456789", bytes(range(1, 11)))
STACK = [
    Key("En la pila", "strong"),
    Key("Llega", "active"),
    Key("Sale ahora", "bad"),
    Key("Ya salió", "muted"),
    Key("Por llegar", "soft"),
]


def part1(forest: Forest) -> Frames:
    """Damos la vuelta al bosque, y nos asomamos a cada fila y cada columna."""
    ground, width = _grid(forest), forest.width
    height = ground.height
    last = 2 * (width + height) - 1
    shown = dict(thin(range(last + 1), budget(MOST_FRAMES, width * height)))
    cells, total = bytearray(ground.cells), 0
    for step, (lane, line) in enumerate(forest.lanes()):
        visible = [lane[at] for at in records(line)]
        new = sum(cells[cell] > 0 for cell in visible)
        total += new
        for cell in visible:
            cells[cell] = 0
        if step not in shown:
            continue
        side = sum(step >= n for n in (height, 2 * height, 2 * height + width))
        y, x = divmod(lane[0], width)
        sight = _strip((x, y), divmod(visible[0], width)[::-1], "ink")
        where = f"Fila {y}" if side < 2 else f"Columna {x}"
        grid = ground._replace(
            cells=bytes(cells),
            legend=SEEN,
            marks=[sight] * (step < last),
            explain=partial(why_seen, forest),
        )
        yield Frame(
            f"{where}, desde {SIDES[side]}: "
            f"{count(len(visible), 'árbol', 'árboles')} a la vista, "
            f"{count(new, 'nuevo')}. {'En total' if step == last else 'Van'} "
            f"{number(total)}.",
            [grid],
            {"Mirada": f"{where}, desde {SIDES[side]}", "Visibles": total},
            step=step + 1,
            answer=total if step == last else None,
            state=partial(_mask, grid),
        )


def part2(forest: Forest) -> Frames:
    """Fila a fila, el árbol con mejores vistas; al final, el mejor de todos."""
    ground, width, marks = _grid(forest), forest.width, scores(forest)
    ground = ground._replace(explain=partial(why_scored, forest))
    top = max(marks)
    # Con la raíz cuarta, que es la distancia media: si no, solo luce el mejor.
    shades = bytes(1 + int(254 * (n / max(top, 1)) ** 0.25) for n in marks)
    ramp = Ramp("Nota", "0", number(top))
    rows = range(0, len(marks), width)
    stops = [max(range(at, at + width), key=marks.__getitem__) for at in rows]
    stops.append(marks.index(top))
    for step, cell in thin(stops, budget(MOST_FRAMES, 2 * len(marks))):
        y, x = divmod(cell, width)
        is_last, done = step == len(rows), (step + 1) * width
        cells = shades[:done].ljust(len(marks), b"\0")
        heat = Grid(width, cells, [Key("", "empty")], "Las notas", ramp)
        if ground.labels:
            known = zip(marks, cells, strict=True)
            heat = heat._replace(labels=[str(n) * bool(on) for n, on in known])
        elif is_last:
            best = nlargest(FINALISTS, range(len(marks)), marks.__getitem__)
            dots = [(at % width, at // width) for at in best]
            key = Key(f"Los {len(dots)} mejores", "bad")
            # La leyenda gana una entrada, y la escala empieza un byte después.
            heat = heat._replace(
                cells=bytes(max(byte, 2) for byte in cells),
                legend=[*heat.legend, key],
                marks=[Path(dots, "bad", dotted=True)],
            )
        who = "El mejor del bosque" if is_last else f"El mejor de la fila {y}"
        yield Frame(
            f"{who}: {_product(forest, x, y)}.",
            [
                ground._replace(
                    title="Las alturas", marks=_cross(forest, x, y, "active")
                ),
                heat._replace(
                    marks=[*heat.marks, framed(x, y)], explain=ground.explain
                ),
            ],
            {"Fila": y, "Columna": x, "Nota": marks[cell]},
            step=step + 1,
            answer=top if is_last else None,
            state=partial(_table, marks, width, done),
        )


def skyline(forest: Forest) -> Frames:
    """La primera fila, de perfil, con la pila de los que aún pueden tapar."""
    line = forest.heights[: forest.width]
    heights, distances = [int(digit) for digit in line], reaches(line)
    before: list[int] = []
    for at, distance in enumerate(distances):
        # La pila se lee en las distancias: de ahí en adelante, no queda nadie.
        end = at - distance
        kept = [i for i in before if i <= end and line[i] >= line[at]]
        roles: list[Role] = [
            "strong" if i in kept else "bad" if i in before else "muted"
            for i in range(at)
        ]
        roles.append("active")
        roles += [STACK[-1].role] * (len(line) - at - 1)
        # Las cifras van dentro: encima, las tacharía la flecha.
        marks: list[Mark] = [
            Rect(i - 0.4, 0, i + 0.4, heights[i], role, line[i])
            for i, role in enumerate(roles)
        ]
        if at:
            tip, level = end + (0.4 if kept else -0.4), heights[at] - 0.2
            marks.append(Link(at - 0.4, level, tip, level, "ink", arrow=True))
        x, y = Axis(-0.6, len(line) - 0.4, ticks=()), Axis(0, 9.5, ticks=())
        gone = count(len(before) - len(kept), "árbol", "árboles")
        fate = f"saca {gone}" if before != kept else "no saca a nadie"
        limit = f"el {line[end]} de la pila" if kept else "el borde"
        yield Frame(
            f"Llega un {line[at]} y {fate}. Ve {distance}, hasta {limit}.",
            [Plot(x, y, marks, STACK)],
        )
        before = [*kept, at]


def why_seen(forest: Forest, x: int, y: int) -> Explanation:
    """Desde dónde se ve ese árbol, y quién lo tapa por los otros lados."""
    lines = _towards(forest, x, y)
    clear = [len(line) - 1 in records(line) for line in lines]
    sides = [side for side, ok in zip(SIDES, clear, strict=True) if ok]
    verdict = "se ve " + listing(f"desde {side}" for side in sides)
    blockers: list[tuple[int, int, Role]] = [
        (*end, "bad")
        for end, ok in zip(_ends(forest, x, y), clear, strict=True)
        if not ok
    ]
    return Explanation(
        f"Mide {lines[0][-1]} y "
        f"{verdict if sides else 'está tapado por los cuatro lados'}.",
        blockers,
    )


def why_scored(forest: Forest, x: int, y: int) -> Explanation:
    """Las cuatro distancias de ese árbol."""
    return Explanation(
        f"Mide {forest.heights[y * forest.width + x]}. Izquierda, derecha, "
        f"arriba y abajo: {_product(forest, x, y)}.",
        marks=_cross(forest, x, y, "bad"),
    )


def _towards(forest: Forest, x: int, y: int) -> list[str]:
    """Las alturas desde cada borde hasta ese árbol, incluido."""
    heights, width = forest
    row, column = heights[y * width : (y + 1) * width], heights[x::width]
    return [row[: x + 1], row[x:][::-1], column[: y + 1], column[y:][::-1]]


def _distances(forest: Forest, x: int, y: int) -> list[int]:
    return [reaches(line)[-1] for line in _towards(forest, x, y)]


def _ends(forest: Forest, x: int, y: int) -> list[tuple[int, int]]:
    pairs = zip(STEPS, _distances(forest, x, y), strict=True)
    return [(x + dx * far, y + dy * far) for (dx, dy), far in pairs]


def _product(forest: Forest, x: int, y: int) -> str:
    distances = _distances(forest, x, y)
    return f"{' × '.join(map(str, distances))} = {number(prod(distances))}"


def _cross(forest: Forest, x: int, y: int, role: Role) -> list[Mark]:
    left, right, up, down = _ends(forest, x, y)
    return [_strip(left, right, role), _strip(up, down, role)]


def _strip(one: tuple[int, int], other: tuple[int, int], role: Role) -> Rect:
    """Un marco de una casilla a otra: una flecha tacharía las cifras."""
    (x1, y1), (x2, y2) = sorted([one, other])
    return Rect(x1 - 0.45, y1 - 0.45, x2 + 0.45, y2 + 0.45, role, outline=True)


def _grid(forest: Forest) -> Grid:
    heights, width = forest
    is_small = max(width, len(heights) // width) <= MOST_LABELLED
    cells = heights.encode().translate(TO_BYTES)
    labels = list(heights) if is_small else []
    return Grid(width, cells, [Key("", "empty")], ramp=HEIGHT, labels=labels)


def _mask(grid: Grid) -> str:
    legend = [Key("", "empty", symbol) for symbol in "#" + "." * 10]
    rows = grid_text(grid._replace(legend=legend))
    return titled("Árboles vistos hasta ahora (#)", [rows])


def _table(marks: list[int], width: int, done: int) -> str:
    starts = range(0, min(done, len(marks)), width)
    rows = (" ".join(map(str, marks[at : at + width])) for at in starts)
    return titled("La nota de cada árbol, por filas", rows)
