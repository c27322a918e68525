"""La sala, ronda a ronda, y cómo se cuentan vecinos con bits."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.bits import Board, add
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Path,
    Plot,
    Ramp,
    budget,
    grid_text,
    paint,
    thin,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day11 import program
from pasoapaso.y2020.day11.explain import why
from pasoapaso.y2020.day11.solution import (
    Room,
    axes,
    axis,
    distant,
    look,
    metered,
    nearby,
    rounds,
)

FLOOR = Key("Suelo", "empty", ".")
SEATS = [FLOOR, Key("Libre", "soft", "L"), Key("Ocupado", "strong", "#")]
# Los indecisos cambian todos a la vez: con dos colores, la sala parpadearía.
FATES = [
    FLOOR,
    Key("Libre para siempre", "soft", "L"),
    Key("Ocupado para siempre", "strong", "#"),
    Key("Aún cambiará", "pending", "L"),
    Key("", "pending", "#"),
]
# De dónde viene cada tablero que devuelve `look`.
SIDES = [
    "a la izquierda",
    "a la derecha",
    "arriba a la derecha",
    "abajo a la izquierda",
    "arriba",
    "abajo",
    "arriba a la izquierda",
    "abajo a la derecha",
]


def part1(room: Room, *, tolerance: int = 4) -> Frames:
    """La sala se calma desde las esquinas hacia dentro."""
    return _settling(room, False, tolerance)


def part2(room: Room, *, tolerance: int = 5) -> Frames:
    """Lo mismo, con la vista por encima del suelo."""
    return _settling(room, True, tolerance)


def rule(room: Room, *, far: int = 0, tolerance: int = 4) -> Frames:
    """Libres y ocupados, sin más: para salas pequeñas."""
    states = _history(room, bool(far), tolerance)
    for done, occupied in enumerate(states):
        grid = _grid(room, [room.board("L#"), occupied], SEATS)
        explain = partial(why, room, bool(far), tolerance, occupied)
        caption = f"{_moment(done)}: {count(occupied.bit_count(), 'ocupado')}."
        yield Frame(caption, [grid._replace(explain=explain)])


def hasty(room: Room) -> Frames:
    """La primera ronda, bien hecha y escribiendo sobre la única copia."""
    seats, right = room.board("L#"), _history(room, False, 4)[1]
    wrong: set[program.Cell] = set()
    near = program.adjacent(program.parse("\n".join(room.rows)))
    for seat in sorted(near, key=lambda seat: seat[::-1]):
        if wrong.isdisjoint(near[seat]):
            wrong.add(seat)
    bits = sum(1 << (y * room.stride + x) for x, y in wrong)
    yield Frame(
        f"A la vez se sientan {right.bit_count()}; por turnos, {len(wrong)}.",
        [
            _grid(room, [seats, right], SEATS, "Todos a la vez"),
            _grid(room, [seats, bits], SEATS, "Uno detrás de otro"),
        ],
    )


def shifts(room: Room) -> Frames:
    """Ocho desplazamientos, sumados, dan los vecinos de cada casilla."""
    occupied = room.board("#")
    views = look(occupied, axes(room, floor=0))
    people = [Key("", "empty"), Key("Ocupado", "strong", "#")]
    shifted = [
        Key("", "empty"),
        Key("Tiene a alguien a ese lado", "active", "1"),
    ]
    for done, (side, view) in enumerate(zip(SIDES, views, strict=True), 1):
        tally = add(views[:done])
        digits = [d for place, d in enumerate(tally) for _ in range(1 << place)]
        total = _grid(room, digits, [Key("", "empty")], f"Suma de {done}")
        yield Frame(
            f"Desplazamiento {done} de 8: ¿quién tiene a alguien {side}?",
            [
                _grid(room, [occupied], people, "La sala"),
                _grid(room, [view], shifted, "Desplazada"),
                total._replace(
                    ramp=Ramp("Vecinos", "1", "8", top=8),
                    labels=[str(crowd or "") for crowd in total.cells],
                ),
            ],
        )


def slide(room: Room) -> Frames:
    """Cómo cruza el suelo la vista, a saltos cada vez más largos."""
    occupied, floor = room.board("#"), room.board(".")
    step, leaps, _ = axis(floor, 1)
    seen = [Key("", "empty"), Key("Ve a alguien a su izquierda", "active", "1")]
    for done in range(len(leaps) + 1):
        view = look(occupied, [(step, leaps[:done], [])])[0]
        yield Frame(
            f"Salto de {1 << done - 1}: la vista llega a {1 << done} casillas."
            if done
            else "Un desplazamiento: la vista llega a la casilla de al lado.",
            [
                _grid(room, [room.board("L#"), occupied], SEATS, "La sala"),
                _grid(room, [view], seen, "Hasta dónde se ve a cada uno"),
            ],
        )


def _settling(room: Room, far: bool, tolerance: int) -> Frames:
    states = _history(room, far, tolerance)
    seats, undecided = room.board("L#"), _undecided(states)
    calm = states[-1] == states[-2]
    if calm:
        states.pop()
    crowds = [(done, state.bit_count()) for done, state in enumerate(states)]
    most = budget(300, len(room.rows) * room.stride)
    for done, occupied in thin(states, most):
        crowd, pending = occupied.bit_count(), undecided[done]
        grid = _grid(room, [seats, occupied, pending, pending], FATES)
        explain = partial(why, room, far, tolerance, occupied)
        last = done == len(states) - 1
        if not last:
            news = f"Asientos sin decidir: {number(pending.bit_count())}."
        elif calm:
            news = "Ya nadie se mueve."
        else:
            news = "Es la sala de hace dos rondas: seguirá así para siempre."
        yield Frame(
            f"{_moment(done)}: {count(crowd, 'ocupado')}. {news}",
            [grid._replace(explain=explain), _curve(crowds, done)],
            stats={"Ronda": done, "Ocupados": crowd},
            step=done,
            answer=crowd if last and calm else None,
            state=partial(grid_text, grid),
        )


def _history(room: Room, far: bool, tolerance: int) -> list[Board]:
    sight = distant(room) if far else nearby(room)
    states = []
    for state in metered(room, rounds(room, sight, tolerance)):
        states.append(state)
        size = len(states) * len(room.rows) * room.stride // 3
        afford("Dibujar esta sala", memory=size)
    return states


def _undecided(states: list[Board]) -> list[Board]:
    """Por cada ronda, los asientos a los que todavía les queda algún cambio."""
    pending = [states[-1] ^ states[-2]]
    for after, before in pairwise(reversed(states)):
        pending.append(pending[-1] | (after ^ before))
    return pending[::-1]


def _grid(
    room: Room, layers: Sequence[Board], legend: list[Key], title: str = ""
) -> Grid:
    width = room.stride - 1
    cells = paint(layers, width, len(room.rows), room.stride)
    return Grid(width, cells, legend, title)


def _curve(crowds: list[tuple[int, int]], done: int) -> Plot:
    so_far = crowds[: done + 1]
    lines = Path(so_far[1::2], "c1"), Path(so_far[0::2], "c2")
    legend = Key("Rondas impares", "c1"), Key("Rondas pares", "c2")
    return curve(crowds, done, "Ronda", "Ocupados", lines, legend, aspect=1.6)


def _moment(done: int) -> str:
    return f"Ronda {number(done)}" if done else "Al empezar"
