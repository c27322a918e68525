"""El almacén se vacía por oleadas, o rollo a rollo, hasta dar con el núcleo."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pasoapaso.bits import Board, positions
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Ramp,
    Role,
    budget,
    framed,
    grid_text,
    paint,
    thin,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.scenes.maps import stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2025.day04 import program
from pasoapaso.y2025.day04.program import Cell, around
from pasoapaso.y2025.day04.solution import Store, metered, waves

MOST_FRAMES = 200
MOST_LABELLED = 20

FLOOR, ROLL, FREE, GONE = range(4)
EMPTY = Key("", "empty", ".")
SURVEY = [EMPTY, Key("Rollo", "plain", "@"), Key("Accesible", "active", "x")]
PEELING = [EMPTY, Key("Sigue ahí", "c2", "@"), Key("Sale ahora", "ink", "@")]
QUEUE = [*SURVEY[:2], Key("En la cola", "active"), Key("Ya salió", "soft")]
SHADES = 250  # Los bytes que quedan para la escala de las oleadas.


def part1(store: Store, *, limit: int = 4) -> Frames:
    """Fila a fila, se marcan los accesibles. No se quita ninguno."""
    free, stride = next(waves(store, limit), 0), store.stride
    width = stride - 1
    marked = _cells(store, [store.rolls, free])
    plain = _cells(store, [store.rolls])
    rows = [marked[at : at + width] for at in range(0, len(marked), width)]
    found = [row.count(FREE) for row in rows]
    most = budget(MOST_FRAMES, len(marked))
    for line in tally(found, ("Fila", "Accesibles"), most):
        seen = (line.at + 1) * width
        grid = Grid(width, marked[:seen] + plain[seen:], SURVEY)
        yield line.frame(
            f"Fila {line.at + 1}: {count(found[line.at], 'accesible')}. "
            f"En total, {number(line.total)}.",
            [_annotated(grid, limit)],
            partial(grid_text, grid),
        )


def part2(store: Store, *, limit: int = 4) -> Frames:
    """Cada oleada deja su color en el suelo que despeja."""
    sizes = [wave.bit_count() for wave in metered(store, limit)]
    totals, last = [0, *accumulate(sizes)], len(sizes)
    width, points = store.stride - 1, thin(totals, 300)
    cells = bytearray(_cells(store, [store.rolls]))
    shown = dict(thin(totals, budget(MOST_FRAMES, len(cells))))
    ramp = Ramp("Salió en la oleada", "1", number(max(last, 1)), GONE + SHADES)
    coming = waves(store, limit)
    for done, total in enumerate(totals):
        wave = [at - at // store.stride for at in positions(next(coming, 0))]
        for at in wave:
            cells[at] = FREE
        if done in shown:
            grid = Grid(width, bytes(cells), PEELING, ramp=ramp)
            left = store.rolls.bit_count() - total
            yield Frame(
                _news(done, total, len(wave), left),
                [
                    _annotated(grid, limit),
                    curve(points, done, "Oleada", "Rollos fuera", aspect=1.6),
                ],
                {"Oleada": done, "Fuera": total, "Accesibles": len(wave)},
                step=done,
                answer=total if done == last else None,
                state=partial(_as_text, grid),
            )
        for at in wave:
            cells[at] = GONE + round(SHADES * (done + 1) / last)


def queue(store: Store) -> Frames:
    """La lista de trabajo de `program.peel`, rollo a rollo."""
    order = _order(store)
    for done in range(len(order) + 1):
        grid = _after(store, order[:done])
        grid = grid._replace(marks=[framed(*at) for at in order[:done][-1:]])
        waiting = grid.cells.count(FREE)
        yield Frame(
            f"Fuera: {done}. En la cola: {waiting or 'ninguno'}.", [grid]
        )


def orders(store: Store) -> Frames:
    """Dos carretillas: una coge siempre el de más arriba; otra, el de abajo."""
    gone: tuple[list[Cell], list[Cell]] = [], []
    titles = "Siempre el de más arriba", "Siempre el de más abajo"
    for done in range(len(_order(store)) + 1):
        grids = [_after(store, removed) for removed in gone]
        yield Frame(
            f"Cada carretilla ha sacado {count(done, 'rollo')}.",
            [
                grid._replace(title=title, legend=[*SURVEY, QUEUE[GONE]])
                for grid, title in zip(grids, titles, strict=True)
            ],
        )
        picks = grids[0].cells.find(FREE), grids[1].cells.rfind(FREE)
        for removed, at in zip(gone, picks, strict=True):
            removed.append(divmod(at, store.stride - 1)[::-1])


def _news(done: int, total: int, free: int, left: int) -> str:
    so_far = f"Tras {count(done, 'oleada')}, {count(total, 'rollo')} fuera"
    if free:
        so_far = so_far if done else f"Al empezar hay {count(left, 'rollo')}"
        return f"{so_far}. Ahora hay {count(free, 'accesible')}."
    if left:
        return f"{so_far}. Los otros {number(left)} se sujetan entre sí."
    return f"{so_far}. El almacén está vacío."


def _cells(store: Store, layers: Sequence[Board]) -> bytes:
    return paint(layers, store.stride - 1, store.height, store.stride)


def _rolls(store: Store) -> list[Cell]:
    return [divmod(at, store.stride)[::-1] for at in positions(store.rolls)]


def _order(store: Store) -> list[Cell]:
    rolls = _rolls(store)
    crowds = program.count_neighbours(set(rolls))
    return program.peel({roll: crowds[roll] for roll in rolls}, 4)


def _after(store: Store, removed: list[Cell]) -> Grid:
    """El almacén sin esos rollos, con los accesibles marcados."""
    crowds = program.count_neighbours(set(_rolls(store)) - set(removed))
    stamps = dict.fromkeys(removed, GONE)
    stamps |= dict.fromkeys(program.accessible(crowds, 4), FREE)
    grid = Grid(store.stride - 1, _cells(store, [store.rolls]), QUEUE)
    return _annotated(stamped(grid, stamps.items()), 4)


def _annotated(grid: Grid, limit: int) -> Grid:
    """Con sus explicaciones y, si caben, los vecinos de cada rollo."""
    labels = []
    if max(grid.width, grid.height) <= MOST_LABELLED:
        labels = [
            str(len(_neighbours(grid, at % grid.width, at // grid.width)))
            * (byte in (ROLL, FREE))
            for at, byte in enumerate(grid.cells)
        ]
    return grid._replace(labels=labels, explain=partial(_why, grid, limit))


def _neighbours(grid: Grid, x: int, y: int) -> list[Cell]:
    return [
        (i, j)
        for i, j in around((x, y))
        if 0 <= i < grid.width and 0 <= j < grid.height
        if grid.cells[j * grid.width + i] in (ROLL, FREE)
    ]


def _why(grid: Grid, limit: int, x: int, y: int) -> Explanation:
    byte = grid.cells[y * grid.width + x]
    if byte == FLOOR:
        return Explanation("Es suelo: aquí nunca hubo un rollo.")
    if byte >= GONE:
        return Explanation(
            "Aquí había un rollo. Ya salió, y no estorba a nadie."
        )
    near = _neighbours(grid, x, y)
    cells: list[tuple[int, int, Role]] = [(i, j, "bad") for i, j in near]
    text = f"Tiene {count(len(near), 'vecino')}"
    if len(near) < limit:
        return Explanation(
            f"{text}: no llega a {limit}, y es accesible.", cells
        )
    spare = len(near) - limit + 1
    return Explanation(
        f"{text}: para ser accesible ha de perder {spare}.", cells
    )


def _as_text(grid: Grid) -> str:
    """Los rollos que quedan, como en la entrada."""
    standing = grid.cells.translate(bytes(range(GONE)).ljust(256, b"\0"))
    return grid_text(grid._replace(cells=standing))
