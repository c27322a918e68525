"""Cada movimiento, antes y después de cambiar sus tres flechas."""

from collections.abc import Callable, Generator
from itertools import islice
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Panel,
    Path,
    Plot,
    Role,
    Span,
    Table,
    highlights,
)
from pasoapaso.spanish import FIXED_SPACE, count, listing, number
from pasoapaso.y2020.day23 import solution
from pasoapaso.y2020.day23.panels import WHOLE, circle, seating, slots
from pasoapaso.y2020.day23.solution import Cup, Ring, advance, behind, link

# Los movimientos que se ven de cerca en un círculo pequeño y en uno grande.
EVERY_MOVE = list(range(1, 101))
SOME_MOVES = [*range(1, 13), 100, 1000, 10_000, 100_000]
LISTED_MOVES = [*range(1, 1001), 10_000, 100_000]  # Solo con sus cifras.
PREVIEW = 300_000  # Una partida más larga no se vuelve a jugar entera.
ARROW = f"{FIXED_SPACE}→{FIXED_SPACE}"
PLAYERS = [
    Key("Actual", "active"),
    Key("Levantadas", "soft"),
    Key("Destino", "good"),
]
ENDING = [Key("La taza 1", "active"), Key("La respuesta", "good")]


class Move(NamedTuple):
    """Las tazas que intervienen en un movimiento."""

    current: Cup
    lifted: list[Cup]
    following: Cup  # La que había detrás de las levantadas.
    target: Cup
    displaced: Cup  # La que había detrás del destino.


def part1(
    order: list[Cup], *, moves: int = 100, answer: str | None = None
) -> Frames:
    """El círculo y su tabla, movimiento a movimiento."""
    after = yield from _game(order, len(order), moves)
    if answer is None:
        answer = solution.part1(order, moves=moves)
    after = after or link([1, *map(int, answer)], len(order))
    yield Frame(
        f"{_moment(moves)}, detrás de la taza 1 se lee {answer}.",
        [_ending(after, len(order) - 1), slots(after)],
        stats={"Movimiento": moves},
        step=moves,
        answer=answer,
        state=_state(order, len(order), moves),
    )


def part2(
    order: list[Cup],
    *,
    cups: int = 1_000_000,
    moves: int = 10_000_000,
    answer: int | None = None,
) -> Frames:
    """Las mismas tres flechas, por muchas tazas que haya entre ellas."""
    after = yield from _game(order, cups, moves)
    if answer is None:
        answer = solution.part2(order, cups=cups, moves=moves)
    panels: list[Panel] = [_summary(cups, moves, answer)]
    product = number(answer)
    if after:
        panels.insert(0, _ending(after, 2))
        factors = map(number, islice(behind(after, 1), 2))
        product = f"{' × '.join(factors)} = {product}"
    yield Frame(
        f"{_moment(moves)}, multiplicamos las dos que siguen a la taza 1: "
        f"{product}.",
        panels,
        stats={"Movimiento": moves},
        step=moves,
        answer=answer,
        state=_state(order, cups, moves),
    )


def shuffling(order: list[Cup], *, cups: int = 600) -> Frames:
    """Qué etiqueta hay en cada puesto, según se va mezclando el círculo."""
    afford("Dibujar todas las tazas", memory=2000 * cups)
    after, current, done = link(order, cups), order[0], 0
    for eighths in 0, 1, 2, 3, 4, 6, 8, 16, 32, 80:
        moves = cups * eighths // 8
        current, done = advance(after, current, moves - done), moves
        points = list(enumerate([1, *behind(after, 1)]))
        plot = Plot(
            Axis(0, cups, "Puesto, contando desde la taza 1"),
            Axis(0, cups, "Etiqueta"),
            [Path(points, "strong", dotted=True)],
            aspect=1.4,
        )
        yield Frame(f"{count(cups, 'taza')}. {_moment(moves)}.", [plot])


def _game(
    order: list[Cup], cups: int, moves: int
) -> Generator[Frame, None, Ring | None]:
    """Dibuja unos movimientos; devuelve el círculo final, si queda cerca."""
    after, current, done = link(order, cups), order[0], 0
    few = EVERY_MOVE if cups <= WHOLE else SOME_MOVES
    for shown in highlights(few, LISTED_MOVES):
        if shown > moves:
            break
        current = advance(after, current, shown - 1 - done)
        jump = "Saltamos al movimiento" if shown > done + 1 else "Movimiento"
        halves = _move(after, current, shown, f"{jump} {number(shown)}")
        for played, frame in enumerate(halves, start=shown - 1):
            yield frame._replace(step=shown, state=_state(order, cups, played))
        current, done = after[current], shown
    if moves > PREVIEW:
        return None
    advance(after, current, moves - done)
    return after


def _observe(after: Ring, current: Cup) -> tuple[Move, Ring]:
    """Hace un movimiento: quiénes intervienen, y el círculo de antes."""
    before = after[:]
    *lifted, following = islice(behind(after, current), 4)
    advance(after, current, 1)
    # El destino ha quedado delante de las levantadas, y no puede andar lejos.
    nearby = ((current - 1 - drop) % (len(after) - 1) + 1 for drop in range(5))
    target = next(cup for cup in nearby if after[cup] == lifted[0])
    displaced = before[target]
    return Move(current, lifted, following, target, displaced), before


def _move(after: Ring, current: Cup, turn: int, title: str) -> Frames:
    move, before = _observe(after, current)
    _, lifted, following, target, displaced = move
    seats = seating(before, [current, *lifted, following, target, displaced])
    roles: dict[Cup, Role] = dict.fromkeys(lifted, "soft")
    roles |= {current: "active", target: "good"}
    rewired = {cup: after[cup] for cup in (current, lifted[-1], target)}
    small = len(after) - 1 <= WHOLE
    yield Frame(
        f"{title}: la actual es la {number(current)}. Levantamos "
        f"{listing(map(number, lifted))}, y {_destination(move)}.",
        [
            circle(seats, roles, PLAYERS),
            slots(before) if small else _changes(before, rewired, False),
        ],
        stats={"Movimiento": turn, "Actual": current, "Destino": target},
    )
    arrows = (ARROW.join(map(number, pair)) for pair in rewired.items())
    yield Frame(
        f"Movimiento {number(turn)}: cambian tres flechas, {listing(arrows)}.",
        [
            circle(seats, roles, PLAYERS, rewired),
            slots(after, list(rewired))
            if small
            else _changes(before, rewired, True),
        ],
    )


def _destination(move: Move) -> str:
    chosen = f"el destino es la {number(move.target)}"
    if move.target > move.current:
        return f"{chosen}: no queda ninguna menor, y damos la vuelta"
    if move.target < move.current - 1:
        return f"{chosen}, porque la {number(move.current - 1)} está en el aire"
    return chosen


def _changes(before: Ring, rewired: dict[Cup, Cup], written: bool) -> Table:
    rows: list[list[Cell]] = [
        [
            number(cup),
            number(before[cup]),
            Span(number(following), "pending") if written else "",
        ]
        for cup, following in rewired.items()
    ]
    return Table(["Casilla", "Tenía", "Pasa a"], rows)


def _ending(after: Ring, read: int) -> Plot:
    answer = list(islice(behind(after, 1), read))
    roles: dict[Cup, Role] = dict.fromkeys(answer, "good")
    return circle(seating(after, [1, *answer]), roles | {1: "active"}, ENDING)


def _summary(cups: int, moves: int, answer: int) -> Table:
    rows = [
        ["Tazas", number(cups)],
        ["Movimientos", number(moves)],
        ["Flechas cambiadas", number(3 * moves)],
        ["Producto", number(answer)],
    ]
    return Table(["La partida", "En total"], rows)


def _moment(moves: int) -> str:
    return f"Tras {count(moves, 'movimiento')}" if moves else "Al empezar"


def _state(order: list[Cup], cups: int, moves: int) -> Callable[[], str] | None:
    """El círculo tras esos movimientos, si da tiempo a repetirlos."""

    def text() -> str:
        after = link(order, cups)
        current = advance(after, order[0], moves)
        labels = [f"({current})", *map(str, behind(after, current))]
        # Como en el enunciado, la actual avanza un puesto por movimiento.
        cut = -moves % cups
        return "cups: " + " ".join(labels[cut:] + labels[:cut])

    return text if moves <= PREVIEW else None
