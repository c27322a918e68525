"""La luz avanza por el tablero, y luego se prueba desde todo el borde."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from pasoapaso.bits import Board
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    CATEGORIES,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Point,
    Role,
    boxed,
    budget,
    paint,
    spread,
    thin,
    titled,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2023.day16.solution import (
    EXITS,
    OUTSIDE,
    Beam,
    Cave,
    components,
    fronts,
    glows,
    shine,
    wiring,
)

MOST_FRAMES = 300
MOST_LABELLED = 32  # Hasta aquí, los rayos y los aparatos son líneas.
TRAIL = 16  # Los pasos que tarda en apagarse la estela de un rayo.

HEADINGS = ["la derecha", "abajo", "la izquierda", "arriba"]
VECTORS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
STROKES = {"\\": (0.3, 0.3), "/": (0.3, -0.3), "|": (0, 0.4), "-": (0.4, 0)}
DARK, LIT, FRESH, TIP, DEVICE = range(5)
SKETCH = [
    Key("", "empty"),
    Key("Encendida", "pending"),
    Key("Rayo", "active"),
]


def part1(cave: Cave) -> Frames:
    """Todos los rayos dan un paso a la vez, hasta que ninguno es nuevo."""
    afford("Dibujar este tablero", memory=500 * len(cave.cells))
    history = list(fronts(cave, cave.entries()[0]))
    is_small = _is_small(cave)
    legend = [
        *SKETCH[:FRESH],
        Key("Rayo" if is_small else "Estela", "active"),
        Key("Frente", "bad"),
        Key("" if is_small else "Espejo o divisor", "muted"),
    ]
    cells, drawn, lit = bytearray(len(cave.cells)), 0, 0
    devices = [at for at, symbol in enumerate(cave.cells) if symbol in STROKES]
    # Un paso de más, para ver el tablero ya sin frente.
    history.append([])
    for now, front in thin(history, budget(MOST_FRAMES, len(cells))):
        past = history[: now + 1]
        for cell in _inside(cave, chain(*past[drawn:])):
            lit += cells[cell] == DARK
            cells[cell] = LIT
        drawn, shown, tips = now + 1, cells.copy(), _inside(cave, front)
        marks: list[Mark] = []
        if is_small:
            marks = [*_lines(cave, chain(*past)), *_devices(cave)]
            marks += [Point(*_xy(cave, cell), "bad") for cell in tips]
        else:
            trail = _inside(cave, chain(*past[-TRAIL:])) if front else []
            unlit = [cell for cell in devices if cells[cell] == DARK]
            for byte, some in (DEVICE, unlit), (FRESH, trail), (TIP, tips):
                for cell in some:
                    shown[cell] = byte
        explain = partial(why, cave, past)
        grid = Grid(cave.width, bytes(shown), legend, marks=marks)
        total = count(lit, "casilla encendida", "casillas encendidas")
        yield Frame(
            f"Paso {number(now + 1)}: {count(len(tips), 'rayo')} y {total}."
            if front
            else f"La luz ya no tiene nada nuevo que recorrer: {total}.",
            [grid._replace(explain=explain)],
            {"Paso": now + 1, "Rayos": len(tips), "Encendidas": lit},
            step=now + 1,
            answer=None if front else lit,
            state=partial(_states, cave, past),
        )


def part2(cave: Cave) -> Frames:
    """Las entradas, de la peor a la mejor: por orden, el dibujo parpadearía."""
    glow = glows(cave)
    largest = max(components(wiring(cave)[1]), key=len, default=[])
    core = glow[largest[0]] if len(largest) > 1 else 0
    ranking = sorted(
        (shine(cave, glow, entry).bit_count(), entry)
        for entry in cave.entries()
    )
    scores = [(at + 1, score) for at, (score, _) in spread(ranking, 120)]
    is_small = _is_small(cave)
    legend = [
        SKETCH[DARK],
        Key("Luz que se repite", "pending"),
        Key("Luz propia", "active"),
    ]
    most = budget(MOST_FRAMES, len(cave.cells))
    for at, (score, entry) in thin(ranking, most):
        board = shine(cave, glow, entry)
        if is_small:
            beams = chain(*fronts(cave, entry))
            grid = _grid(cave, [board], SKETCH)
            marks = [*_lines(cave, beams), *_devices(cave)]
        else:
            own = board ^ core if board & core == core else board
            grid, marks = _grid(cave, [board, own], legend), []
        marks.append(Point(*_xy(cave, entry[0]), "bad"))
        grid = grid._replace(
            marks=marks,
            legend=[*grid.legend, Key("Entrada", "bad")],
            explain=partial(why_from, cave, entry),
        )
        x, y = _xy(cave, entry[0] + cave.steps[entry[1]])
        lane = f"columna {x - 1}" if entry[1] % 2 else f"fila {y - 1}"
        door = f"{lane}, hacia {HEADINGS[entry[1]]}"
        is_best = at == len(ranking) - 1
        line = sorted({*scores, (at + 1, score)})
        across = "Entradas, de peor a mejor"
        yield Frame(
            f"{'La mejor: por' if is_best else 'Por'} la {door}, enciende "
            f"{count(score, 'casilla')}.",
            [grid, curve(line, at + 1, across, "Encendidas", aspect=1.4)],
            {"Entrada": door, "Encendidas": score},
            step=at + 1,
            answer=score if is_best else None,
            state=partial(_picture, cave, board),
        )


def circles(cave: Cave) -> Frames:
    """Los corros, según se cierran, cada uno con todo lo que alumbra."""
    (rays, graph), glow = wiring(cave), glows(cave)
    names = {node: chr(ord("A") + at) for at, node in enumerate(graph)}
    roles: dict[int, Role] = {}
    for done, group in enumerate(components(graph)):
        roles |= dict.fromkeys(group, CATEGORIES[done % len(CATEGORIES)])
        marks: list[Mark] = [
            Path([_xy(cave, cell) for cell in ray], roles[node])
            for node in roles
            for ray in rays[node]
        ]
        marks += _devices(cave)
        marks += [
            Point(*_xy(cave, node), roles.get(node, "muted"), name)
            for node, name in names.items()
        ]
        beyond = {to for node in group for to in graph[node]} - {*group}
        heirs = listing(sorted(names[node] for node in beyond))
        board, more = glow[group[0]], f" y la luz de {heirs}" if heirs else ""
        yield Frame(
            f"{listing(sorted(names[node] for node in group))}: sus tramos"
            f"{more}, "
            f"{count(board.bit_count(), 'casilla')}.",
            [_grid(cave, [board], SKETCH[:FRESH])._replace(marks=marks)],
        )


def why(cave: Cave, past: list[list[Beam]], x: int, y: int) -> Explanation:
    """Con qué rumbos ha llegado la luz a esa casilla, y con cuáles sale."""
    here = y * cave.width + x
    symbol = cave.cells[here]
    if symbol == OUTSIDE:
        return Explanation("Esto queda fuera: la luz que sale no vuelve.")
    name = "Hueco" if symbol == "." else "Divisor"
    name = "Espejo" if symbol in "/\\" else name
    visits = [
        f"En el paso {number(now)} llega un rayo que va hacia "
        f"{HEADINGS[heading]}, y {_fate(symbol, heading)}."
        for now, front in enumerate(past, 1)
        for cell, heading in front
        if cell == here
    ]
    story = " ".join(visits) or "No le ha llegado la luz."
    return Explanation(f"{name} «{symbol}». {story}")


def why_from(cave: Cave, entry: Beam, x: int, y: int) -> Explanation:
    """Lo mismo, con toda la luz de una entrada."""
    return why(cave, list(fronts(cave, entry)), x, y)


def _fate(symbol: str, heading: int) -> str:
    turned = EXITS[symbol][heading]
    if turned == [heading]:
        return "sigue recto"
    return (
        f"gira hacia {HEADINGS[turned[0]]}" if len(turned) < 2 else "se parte"
    )


def _is_small(cave: Cave) -> bool:
    return max(cave.width, len(cave.cells) // cave.width) <= MOST_LABELLED


def _xy(cave: Cave, cell: int) -> tuple[int, int]:
    return cell % cave.width, cell // cave.width


def _inside(cave: Cave, beams: Iterable[Beam]) -> list[int]:
    return [cell for cell, _ in beams if cave.cells[cell] != OUTSIDE]


def _grid(cave: Cave, layers: list[Board], legend: list[Key]) -> Grid:
    width, height = cave.width, len(cave.cells) // cave.width
    return Grid(width, paint(layers, width, height, width), legend)


def _lines(cave: Cave, beams: Iterable[Beam]) -> list[Mark]:
    """El último paso de cada rayo, unidos los que van en línea."""
    steps, marks = cave.steps, list[Mark]()
    links = {(min(at, at - steps[to]), abs(steps[to])) for at, to in beams}
    for start, step in sorted(links):
        if (start - step, step) not in links:
            end = start + step
            while (end, step) in links:
                end += step
            marks.append(Path([_xy(cave, start), _xy(cave, end)], "active"))
    return marks


def _devices(cave: Cave) -> list[Mark]:
    """Los espejos y los divisores, y la pared que los rodea."""
    width, height = cave.width - 2, len(cave.cells) // cave.width - 2
    marks: list[Mark] = [boxed(1, 1, width, height, "plain")]
    for cell, symbol in enumerate(cave.cells):
        if symbol in STROKES:
            (x, y), (dx, dy) = _xy(cave, cell), STROKES[symbol]
            marks.append(Link(x - dx, y - dy, x + dx, y + dy, "ink"))
    return marks


def _states(cave: Cave, past: list[list[Beam]]) -> str:
    beams = sorted({b for b in chain(*past) if cave.cells[b[0]] != OUTSIDE})
    return titled(
        "Rayos vistos, según llegan a su casilla (x, y, dx, dy)",
        (
            (cell % cave.width - 1, cell // cave.width - 1, *VECTORS[heading])
            for cell, heading in beams
        ),
    )


def _picture(cave: Cave, board: Board) -> str:
    width, size = cave.width, len(cave.cells)
    text = f"{board:0{size}b}"[::-1].replace("0", ".").replace("1", "#")
    rows = range(width, size - width, width)
    return "\n".join(text[at + 1 : at + width - 1] for at in rows)
