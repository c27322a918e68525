"""La partida de prueba: dos fichas que dan vueltas a la pista."""

from collections.abc import Sequence

from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    allowed,
    diagram,
    on_ring,
)
from pasoapaso.spanish import number
from pasoapaso.y2021.day21.solution import SQUARES, Pawn, Starts, practice

PERIOD = 20  # Tras estos turnos, las fichas y el dado (módulo 10) se repiten.
MOST_LEAPS = 16
PLAYERS = [Key("Jugador 1", "c1"), Key("Jugador 2", "c2")]


def part1(starts: Starts, *, goal: int = 1000) -> Frames:
    """El primer ciclo turno a turno; luego, a saltos, hasta el final."""
    history = [(0, [(start, 0) for start in starts]), *practice(starts, goal)]
    last = len(history) - 1
    stride = PERIOD * (last // (PERIOD * MOST_LEAPS + PERIOD) + 1)
    shown = [
        turn
        for turn in range(last + 1)
        if turn <= allowed(PERIOD)
        or turn % stride == 0
        or turn >= last - last % PERIOD
    ]
    for done, turn in enumerate(shown):
        steps, pawns = history[turn]
        player, scores = (turn - 1) % 2, [score for _, score in pawns]
        moved = done > 0 and shown[done - 1] == turn - 1
        answer = min(scores) * 3 * turn if turn == last else None
        if answer is not None:
            caption = (
                f"Gana J{player + 1} con {number(max(scores))}. Su rival tiene "
                f"{number(min(scores))} y van {number(3 * turn)} tiradas: "
                f"{number(answer)}."
            )
        elif moved:
            caption = (
                f"Turno {number(turn)}: J{player + 1} saca {steps}, cae en la "
                f"{pawns[player][0]} y lleva {number(scores[player])}."
            )
        elif turn:
            caption = (
                f"Saltamos al turno {number(turn)}: cada {PERIOD}, las dos "
                "fichas están otra vez en la salida."
            )
        else:
            caption = f"J1 sale de la {starts[0]} y J2, de la {starts[1]}."
        before = history[turn - 1][1] if moved else pawns
        curve = [(at, history[at][1]) for at in shown[: done + 1]]
        yield Frame(
            caption,
            [_ring(pawns, before), _scores(curve, last, goal)],
            stats={
                "Turno": turn,
                "Casilla 1": pawns[0][0],
                "Puntos 1": scores[0],
                "Casilla 2": pawns[1][0],
                "Puntos 2": scores[1],
            },
            step=turn,
            answer=answer,
        )


def _ring(pawns: Sequence[Pawn], before: Sequence[Pawn]) -> Plot:
    """La pista; J1 corre por fuera y J2 por dentro."""
    marks: list[Mark] = [
        Point(*on_ring(square, SQUARES), "muted", str(square))
        for square in range(1, SQUARES + 1)
    ]
    for player, radius in enumerate([1.38, 0.6]):
        start, end = before[player][0], pawns[player][0]
        quarters = range(4 * ((end - start) % SQUARES) + 1)
        trail = [on_ring(start + n / 4, SQUARES, radius) for n in quarters]
        role, tip = CATEGORIES[player], on_ring(end, SQUARES, radius)
        marks += Path(trail, role), Point(*trail[0], role)
        marks.append(Point(*tip, role, f"J{player + 1}"))
    side = -1.42, 1.42
    return diagram(side, side, marks, same_scale=True, aspect=1.7)


def _scores(curve: list[tuple[int, list[Pawn]]], last: int, goal: int) -> Plot:
    marks: list[Mark] = [
        Link(0, goal, last, goal, "muted"),
        Label(0, goal, "Meta", "right"),
    ]
    for player in 0, 1:
        points = [(turn, pawns[player][1]) for turn, pawns in curve]
        marks.append(Path(points, CATEGORIES[player]))
    turn, pawns = curve[-1]
    leader = int(pawns[1][1] > pawns[0][1])
    marks += [
        Label(turn, pawns[leader][1], f"J{leader + 1}", "above"),
        Label(turn, pawns[1 - leader][1], f"J{2 - leader}", "below"),
    ]
    across, up = Axis(0, last, "Turno"), Axis(0, goal + SQUARES, "Puntos")
    return Plot(across, up, marks, PLAYERS, aspect=1.9)
