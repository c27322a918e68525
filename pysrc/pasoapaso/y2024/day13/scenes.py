"""Máquina por máquina: adónde puede ir la garra, y si el premio está ahí."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day13.panels import close_up, floor, prize, trip
from pasoapaso.y2024.day13.solution import (
    LIMIT,
    SHIFT,
    Machine,
    Presses,
    cheapest,
    cost,
    cramer,
    moved,
)


def part1(machines: list[Machine]) -> Frames:
    """Los premios que caen en un nudo de la red."""
    return _playing(machines, LIMIT)


def part2(machines: list[Machine], *, shift: int = SHIFT) -> Frames:
    """De lejos todo cambia de escala; de cerca, la red es la misma."""
    return _playing(moved(machines, shift), None)


def net(machines: list[Machine]) -> Frames:
    """Todo el suelo de cada máquina; para premios cercanos."""
    for machine in machines:
        won = cheapest(machine, LIMIT)
        yield Frame(_verdict(machine, won), [floor(machine, won)])


def crossing(machines: list[Machine]) -> Frames:
    """Cada ecuación es una recta en el plano de las pulsaciones."""
    for machine in machines:
        ax, ay, bx, by, x, y = machine
        for_a, for_b, det = cramer(machine)
        won = cheapest(machine, LIMIT)
        a, b = for_a / det, for_b / det
        side = int(max(a, b)) + 3
        pairs = [(i, j) for i in range(side + 1) for j in range(side + 1)]
        marks: list[Mark] = [
            Path(pairs, "plain", dotted=True),
            Link(*_ends(ax, bx, x, side), role="c3"),
            Link(*_ends(ay, by, y, side), role="c4"),
            *prize(a, b, won),
        ]
        across = Axis(0, side, "Pulsaciones de A")
        up = Axis(0, side, "Pulsaciones de B")
        legend = [Key("Aciertan la X", "c3"), Key("Aciertan la Y", "c4")]
        plot = Plot(across, up, marks, legend, same_scale=True, aspect=1.3)
        yield Frame(_verdict(machine, won), [plot])


def _ends(
    p: int, q: int, goal: int, side: int
) -> tuple[float, float, float, float]:
    """El trozo de la recta a·p + b·q = `goal` que cabe en el cuadrado."""
    left, right = max(0, (goal - side * q) / p), min(side, goal / p)
    return left, (goal - left * p) / q, right, (goal - right * p) / q


def _playing(machines: list[Machine], limit: int | None) -> Frames:
    wins = [cheapest(machine, limit) for machine in machines]
    for line in tally(map(cost, wins), ("Máquina", "Total"), most=320):
        machine, won = machines[line.at], wins[line.at]
        a, b = won or ("—", "—")
        yield line.frame(
            f"Máquina {line.at + 1}. {_verdict(machine, won)} "
            f"Total: {number(line.total)}.",
            [trip(machine, won), close_up(machine, won, limit)],
            partial(_as_text, wins, line.at + 1),
            {"A": a, "B": b, "Fichas": cost(won)},
        )


def _verdict(machine: Machine, won: Presses | None) -> str:
    for_a, for_b, det = cramer(machine)
    if won:
        return (
            ("" if det else "Botones paralelos; lo más barato es esto. ")
            + f"Con {number(won[0])} de A y {number(won[1])} de B hay premio: "
            f"{count(cost(won), 'ficha')}."
        )
    if not det:
        fault = "el premio no está en su recta" if for_a else "no dan con él"
        return f"Sin premio: los botones son paralelos, y {fault}."
    if for_a * det < 0 or for_b * det < 0:
        fault = "no se puede retroceder"
    elif for_a % det or for_b % det:
        fault = "no son números enteros"
    else:
        fault = f"el límite es {LIMIT}"
    a, b = _quotient(for_a, det), _quotient(for_b, det)
    return f"Harían falta {a} de A y {b} de B, pero {fault}."


def _quotient(above: int, below: int) -> str:
    """Con dos decimales cortados, y «…» si hay más."""
    cents, rest = divmod(100 * abs(above), abs(below))
    whole = "−" * (above * below < 0) + number(cents // 100)
    return (
        f"{whole},{cents % 100:02}{'…' * bool(rest)}"
        if above % below
        else whole
    )


def _as_text(wins: list[Presses | None], seen: int) -> str:
    heading = "Pulsaciones de A y de B, y fichas, de cada máquina hasta aquí"
    rows = (
        f"{w[0]} {w[1]} {cost(w)}" if w else "sin premio" for w in wins[:seen]
    )
    return titled(heading, rows)
