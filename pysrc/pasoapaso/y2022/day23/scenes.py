"""Ronda a ronda: quién quiere ir adónde, quién choca y quién ya descansa."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from pasoapaso.bits import Board, positions
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Panel,
    Rect,
    Role,
    boxed,
    budget,
    paint,
    spread,
    thin,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day23.model import Box, Grove, as_text
from pasoapaso.y2022.day23.solution import changes, gaps, proposals, spreading

MOST_FRAMES = 280
MOST_LABELLED = 24

NAMES = ["norte", "sur", "oeste", "este"]
STEPS = [-1j, 1j, -1, 1]
SIDES = [(step, step + step * 1j, step - step * 1j) for step in STEPS]
AROUND = {offset for side in SIDES for offset in side}
EMPTY, RESTING, STUCK, MOVING, CLASHING = range(5)
LEGEND = [
    Key("", "empty"),
    Key("A gusto", "strong"),
    Key("Encerrado", "plain"),
    Key("Se mueve", "active"),
    Key("Choca", "bad"),
]


def part1(grove: Grove, *, rounds: int = 10) -> Frames:
    """Las primeras rondas, con el rectángulo que encierra a los elfos."""
    states = (state for state, _ in islice(spreading(grove), rounds + 1))
    for done, state in _in_one_box(grove, states):
        box, empty = state.bounds(), gaps(state)
        grid = _grid(state, done, is_over=done == rounds)
        moment = f"Tras {count(done, 'ronda')}" if done else "Al empezar"
        yield Frame(
            f"{moment}: {box.width} × {box.height} − "
            f"{count(state.elves.bit_count(), 'elfo')} = "
            f"{count(empty, 'hueco')}.",
            [grid._replace(marks=[_outline(box, state.box), *grid.marks])],
            {
                "Ronda": done,
                "Ancho": box.width,
                "Alto": box.height,
                "Huecos": empty,
            },
            step=done,
            answer=empty if done == rounds else None,
            state=partial(as_text, state),
        )


def part2(grove: Grove) -> Frames:
    """Hasta que nadie se mueve. El marco es el lugar de partida."""
    movers: list[int] = []
    shown = _in_one_box(grove, _until_still(grove, movers))
    points = [(done + 1, moved) for done, moved in spread(movers, 150)]
    for done, state in shown:
        grid, moved = _grid(state, done), movers[done]
        start = _outline(grove.box, state.box)
        so_far = [point for point in points if point[0] <= done]
        line = [*so_far, (done + 1, moved), *points[len(so_far) + 1 :]]
        panels: list[Panel] = [
            grid._replace(marks=[start, *grid.marks]),
            curve(
                line,
                done + 1,
                "Ronda",
                "Se mueven",
                top=max(movers),
                aspect=1.4,
            ),
        ]
        news = f"se mueve{'n' * (moved > 1)} {count(moved, 'elfo')}"
        yield Frame(
            f"Ronda {number(done + 1)}: {news if moved else 'nadie se mueve'}.",
            panels,
            {"Ronda": done + 1, "Se mueven": moved},
            step=done + 1,
            answer=None if moved else done + 1,
            state=partial(_before, state, done),
        )


def sieve(grove: Grove) -> Frames:
    """La primera ronda, como la hacen los bits: una criba por dirección."""
    (elves, box) = grove.moved_to(grove.box.grown(1))
    legend = [
        LEGEND[EMPTY],
        Key("Resuelto", "plain"),
        Key("Sin decidir", "strong"),
        Key("Decide ahora", "active"),
    ]
    leaving, crowded = (
        proposals(elves, box.width, 0),
        _crowded(elves, box.width),
    )
    for side, chosen in enumerate(leaving):
        layers = [elves, crowded ^ sum(leaving[:side]), chosen]
        cells = paint(layers, box.width, box.height, box.width)
        grid = Grid(box.width, cells, legend)
        yield Frame(
            f"Al {NAMES[side]}: {count(chosen.bit_count(), 'elfo')}.",
            [grid._replace(marks=_arrows(leaving[: side + 1], box.width))],
        )


def why(grove: Grove, done: int, cells: bytes, x: int, y: int) -> Explanation:
    """Lo que hará el elfo de esa casilla, o quién quiere ocuparla."""
    width = grove.box.width
    leaving = proposals(grove.elves, width, done)
    goals = {
        _cell(at, width): _cell(at, width) + step
        for board, step in zip(leaving, STEPS, strict=True)
        for at in positions(board)
    }
    here = complex(x, y)
    if cells[y * width + x] == EMPTY:
        suitors = [elf for elf, goal in goals.items() if goal == here]
        wanted = [
            "Nadie la quiere.",
            "La quiere un elfo.",
            "La quieren dos: choque.",
        ]
        return Explanation(
            f"Está vacía. {wanted[len(suitors)]}", _ringed(suitors)
        )
    near = [here + d for d in AROUND if _holds(grove, here + d)]
    if not near:
        return Explanation("No tiene vecinos: se queda donde está.")
    if here not in goals:
        return Explanation(
            "Tiene a alguien a cada lado: espera.", _ringed(near)
        )
    side = STEPS.index(goals[here] - here)
    tried = [NAMES[(done + n) % 4] for n in range((side - done) % 4)]
    text = f"Ve a alguien al {listing(tried, 'y al')}. " if tried else ""
    text += f"Tiene libre el {NAMES[side]}"
    text += (
        ", pero otro quiere la misma casilla: no va ninguno."
        if cells[y * width + x] == CLASHING
        else ", y allá va."
    )
    free = _ringed((here + offset for offset in SIDES[side]), "good")
    return Explanation(text, [*_ringed(near), *free])


def _until_still(grove: Grove, movers: list[int]) -> Iterator[Grove]:
    """El claro antes de cada ronda. Apunta en `movers` cuántos se mueven."""
    for state, changed in spreading(grove):
        movers.append(changed.bit_count() // 2)
        yield state
        if not changed:
            return


def _in_one_box(
    first: Grove, states: Iterable[Grove]
) -> Iterator[tuple[int, Grove]]:
    """Una muestra de los estados, todos en un rectángulo en el que caben."""
    # Al acabar ocupan unas cuatro veces más, y siempre hay algo de margen.
    area = 4 * (first.box.width + 6) * (first.box.height + 6)
    afford("Dibujar este claro", memory=50 * area)
    shown = thin(states, budget(MOST_FRAMES, area, 8_000_000))
    boxes = [first.box, *(state.bounds() for _, state in shown)]
    left, top = min(b.left for b in boxes), min(b.top for b in boxes)
    width = max(b.left + b.width for b in boxes) - left
    height = max(b.top + b.height for b in boxes) - top
    box = Box(left, top, width, height).grown(1)
    return ((done, state.moved_to(box)) for done, state in shown)


def _grid(grove: Grove, done: int, is_over: bool = False) -> Grid:
    elves, (_, _, width, height) = grove
    if is_over:
        legend = [LEGEND[EMPTY], Key("Elfo", "strong")]
        return Grid(width, paint([elves], width, height, width), legend, "Fin")
    leaving = proposals(elves, width, done)
    eager = sum(leaving)
    clashing = eager & ~changes(elves, width, done)
    layers = [elves, _crowded(elves, width), eager, clashing]
    cells = paint(layers, width, height, width)
    order = ", ".join(NAMES[(done + n) % 4] for n in range(4))
    is_small = max(width, height) <= MOST_LABELLED
    return Grid(
        width,
        cells,
        LEGEND,
        f"Por orden: {order}",
        marks=_arrows(leaving, width) if is_small else [],
        explain=partial(why, grove, done, cells),
    )


def _crowded(elves: Board, width: int) -> Board:
    """Los que tienen algún vecino."""
    beside = elves << 1 | elves >> 1
    return elves & (
        beside | (beside | elves) << width | (beside | elves) >> width
    )


def _arrows(leaving: list[Board], width: int) -> list[Mark]:
    marks: list[Mark] = []
    for board, step in zip(leaving, STEPS, strict=False):
        for at in positions(board):
            tail, tip = _cell(at, width), _cell(at, width) + 0.8 * step
            ends = tail.real, tail.imag, tip.real, tip.imag
            marks.append(Link(*ends, "ink", arrow=True))
    return marks


def _outline(box: Box, within: Box) -> Rect:
    x, y = box.left - within.left, box.top - within.top
    return boxed(x, y, box.width, box.height, "c1")


def _cell(at: int, width: int) -> complex:
    return complex(at % width, at // width)


def _holds(grove: Grove, cell: complex) -> bool:
    return bool(grove.elves >> int(cell.imag * grove.box.width + cell.real) & 1)


def _ringed(
    cells: Iterable[complex], role: Role = "ink"
) -> list[tuple[int, int, Role]]:
    return sorted((int(cell.real), int(cell.imag), role) for cell in cells)


def _before(grove: Grove, done: int) -> str:
    return f"Antes de la ronda {done + 1}:\n{as_text(grove)}"
