"""Los dibujos del día: cartones, sus turnos y el orden en que ganan."""

from collections.abc import Sequence
from math import isqrt

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Ramp,
    Rect,
    unlisted,
)
from pasoapaso.y2021.day04.explain import fate, spots_of, verdict, why_line
from pasoapaso.y2021.day04.model import Card, Game
from pasoapaso.y2021.day04.solution import NEVER, Calendar, lines, timed

BLANK, UNMARKED, WINNER, MARKED, SHADES = range(5)
KEYS = [
    Key("", "empty"),
    Key("", "muted"),
    Key("Mínimo", "active"),
    Key("", "strong"),
]
TICKS = [
    Key("", "empty"),
    Key("Sin marcar", "muted"),
    Key("Recién marcado", "active"),
    Key("Marcado", "strong"),
]
SCORED = [*TICKS[:WINNER], KEYS[WINNER], TICKS[MARKED]]


def worksheet(
    game: Game, when: Calendar, card: Card, scored: bool = False
) -> Grid:
    """El cartón y, al lado, sus turnos con el máximo de cada línea.

    Con `scored`, se ve qué lleva marcado cuando gana.
    """
    side, turns = len(card), timed(card, when)
    ends = list(map(max, lines(turns)))
    won, gap = min(ends), side + 1

    def cell(x: int, y: int) -> tuple[int, str]:
        block, column = divmod(x, gap)
        if column < side and y < side:
            turn = turns[y][column]
            text = _turn_text(turn) if block else str(card[y][column])
            if scored:
                return UNMARKED if turn > won else MARKED, text
            return _shade(game, turn), text
        if not block or column == y:
            return BLANK, ""
        end = ends[y if y < side else side + column]
        return WINNER if end == won != NEVER else BLANK, _turn_text(end)

    def why(x: int, y: int) -> Explanation:
        block, column = divmod(x, gap)
        if column < side and y < side:
            twin = (x + gap) % (2 * gap)
            return Explanation(fate(card, when, column, y), [(twin, y, "ink")])
        if not block or column == y:
            return Explanation(f"Este cartón {verdict(won)}.")
        line = y if y < side else side + column
        return why_line(card, when, line, gap)

    cells = [cell(x, y) for y in range(gap) for x in range(2 * gap)]
    return Grid(
        2 * gap,
        bytes(byte for byte, _ in cells),
        SCORED if scored else KEYS,
        ramp=None if scored else _ramp(game),
        labels=[text for _, text in cells],
        columns=["Números", "Turnos y máximos"],
        marks=[*_outlines(turns, 0, 0), *_outlines(turns, gap, 0)],
        explain=why,
    )


def table(when: Calendar, cards: Sequence[Card], turn: int) -> Grid:
    """Unos cartones, tal como quedan tras un turno."""
    side, times = len(cards[0]), [timed(card, when) for card in cards]

    def tick(own: int) -> int:
        return UNMARKED if own > turn else WINNER if own == turn else MARKED

    def why(x: int, y: int) -> Explanation:
        return Explanation(fate(cards[x // side], when, x % side, y))

    return Grid(
        side * len(cards),
        bytes(tick(t) for y in range(side) for own in times for t in own[y]),
        TICKS,
        labels=[str(n) for y in range(side) for card in cards for n in card[y]],
        columns=[f"Cartón {at + 1}" for at in range(len(cards))],
        marks=[
            mark
            for at, own in enumerate(times)
            if min(map(max, lines(own))) <= turn
            for mark in _outlines(own, at * side, 0)
        ],
        explain=why,
    )


def hall(game: Game, when: Calendar) -> Grid:
    """Muchos cartones a la vez, cada uno con su primera línea."""
    side, across = len(game.cards[0]), min(isqrt(len(game.cards)), 4)
    times = [timed(card, when) for card in game.cards[: across**2]]

    def at(x: int, y: int) -> int:
        return y // side * across + x // side

    def why(x: int, y: int) -> Explanation:
        story = fate(game.cards[at(x, y)], when, x % side, y % side)
        return Explanation(f"Cartón {at(x, y) + 1}. {story}")

    span = range(across * side)
    return Grid(
        len(span),
        bytes(
            _shade(game, times[at(x, y)][y % side][x % side])
            for y in span
            for x in span
        ),
        unlisted(KEYS),
        ramp=_ramp(game),
        columns=[""] * across,
        rows=[""] * across,
        marks=[
            mark
            for n, own in enumerate(times)
            for mark in _outlines(own, n % across * side, n // across * side)
        ],
        explain=why,
    )


def standings(
    game: Game, turns: list[int], current: int, leader: int | None, name: str
) -> Plot:
    """El turno de cada cartón visto, y una raya a la altura del que manda."""
    seen = [(at + 1, turn) for at, turn in enumerate(turns) if turn != NEVER]
    right = len(game.cards) + 0.5
    marks: list[Mark] = [Path(seen, "plain", dotted=True)]
    if leader is not None:
        best, lowest = turns[leader], min(turns)
        marks.append(Link(0.5, best, right, best, "muted"))
        marks += [
            Point(leader + 1, best, "strong"),
            Label(
                leader + 1, best, name, "below" if best == lowest else "above"
            ),
        ]
    if turns[current] != NEVER:
        marks.append(Point(current + 1, turns[current], "active"))
    return Plot(
        Axis(0.5, right, "Cartón"),
        Axis(0, len(game.draws) * 1.05, "Turno en que gana"),
        marks,
        [Key("Este cartón", "active"), Key("Los demás", "plain")],
        aspect=1.8,
    )


def _turn_text(turn: int) -> str:
    return "∞" if turn == NEVER else str(turn)


def _shade(game: Game, turn: int) -> int:
    if turn == NEVER:
        return UNMARKED
    return SHADES + (255 - SHADES) * turn // len(game.draws)


def _ramp(game: Game) -> Ramp:
    return Ramp("Turno", "1", str(len(game.draws)))


def _outlines(turns: Card, x: int, y: int) -> list[Mark]:
    """Un marco por cada línea con la que gana el cartón que está en (x, y)."""
    ends = list(map(max, lines(turns)))
    won = min(ends)
    marks: list[Mark] = []
    for line, end in enumerate(ends):
        if end == won != NEVER:
            (x1, y1), *_, (x2, y2) = spots_of(len(turns), line)
            box = x + x1 - 0.48, y + y1 - 0.48, x + x2 + 0.48, y + y2 + 0.48
            marks.append(Rect(*box, "active", outline=True))
    return marks
