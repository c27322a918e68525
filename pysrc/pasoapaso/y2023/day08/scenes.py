"""Un paseo por el mapa, y los fantasmas que se van sumando a la cita."""

from functools import partial
from itertools import accumulate, cycle, islice

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Span,
    Table,
    highlights,
    spread,
    thin,
    titled,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day08 import solution
from pasoapaso.y2023.day08.panels import MOST_DOTS, ring, tangle, timeline
from pasoapaso.y2023.day08.solution import Network, Schedule

MOST_FRAMES = 80


def part1(network: Network) -> Frames:
    """Los primeros pasos, el final de cada ronda de giros y los últimos."""
    total, length = solution.part1(network), len(network.turns)
    afford("Dibujar este camino", memory=50 * total)
    moves = islice(cycle(network.moves()), total)
    path = list(accumulate(moves, lambda node, move: move[node], initial="AAA"))
    steps = range(total + 1)
    laps = [step for _, step in spread(steps[::length], MOST_FRAMES)]
    every = [step for _, step in thin(steps, 300)]
    few = sorted({*steps[:24], *laps, *steps[-8:]})
    board = ring(network, "AAA")
    for step in highlights(few if total > MOST_FRAMES else every, every):
        node, at = path[step], step % length
        caption = "Salimos de AAA."
        if step:
            caption = (
                f"Paso {number(step)}: de {path[step - 1]}, "
                f"{network.turns[at - 1]} lleva a {node}."
            )
        if step == total:
            caption += " Hemos llegado."
        elif step and not at:
            caption += " Se acaban los giros: vuelta al primero."
        stops = [path[lap] for lap in laps if 0 < lap <= step]
        yield Frame(
            caption,
            [board.plot("ZZZ", node, stops), _tape(network, node, at)],
            {"Paso": step, "Nodo": node},
            step,
            total if step == total else None,
            partial(titled, "Nodo y próximo giro, desde 0", [f"{node} {at}"]),
        )


def part2(network: Network) -> Frames:
    """Cada fantasma nuevo retrasa la primera coincidencia."""
    schedules = solution.ghosts(network)
    names, times = list(schedules), list(solution.meetings(schedules))
    solo = [_first_two(each) for each in schedules.values()]
    shortest = min(gap or first for first, gap in solo)
    end = max(first + 3 * gap for first, gap in solo)
    end = (
        times[-1] if end // 2 < times[-1] <= shortest * MOST_DOTS // 3 else end
    )
    for at, name in thin(names, MOST_FRAMES // 2):
        first, gap = solo[at]
        near = window(len(names), at, 6)
        lanes = {names[i]: schedules[names[i]] for i in near}
        rows = [
            [names[i], *(map(number, solo[i]) if i <= at else "··")]
            for i in near
        ]
        again = (
            f"tarda otros {number(gap)} en volver a una" if gap else "no vuelve"
        )
        caption = (
            f"{name} llega a una meta en {count(first, 'paso')}, y {again}."
        )
        if at:
            caption += (
                f" Los {at + 1} coinciden en el paso {number(times[at])}."
            )
        yield Frame(
            caption,
            [
                timeline(lanes, at + 1 - near.start, end, times[at]),
                ring(network, name).plot("Z"),
                Table(["Fantasma", "Llega en", "Vuelve en"], rows),
            ],
            {"Fantasma": name, "Llega en": first, "Coinciden en": times[at]},
            at + 1,
            times[at] if at == len(names) - 1 else None,
            partial(_state, schedules, at + 1),
        )


def territory(network: Network) -> Frames:
    """Lo que se alcanza desde AAA, tal como viene y puesto en orden."""
    board, total = ring(network, "AAA"), len(network.left)
    caption = f"Desde AAA se alcanzan {len(board.spots) - 1} de {total} nodos"
    yield Frame(
        f"{caption}, aquí por orden de línea.", [tangle(network, board.spots)]
    )
    yield Frame(f"{caption}, aquí según su distancia.", [board.plot("Z")])


def _tape(network: Network, node: str, at: int) -> Table:
    turns, left, right = network
    near = window(len(turns), at, 15)
    before, after = turns[near.start : at], turns[at + 1 : near.stop]
    tape: Cell = [before, Span(f"[{turns[at]}]", "active"), after]
    exits = f"{node} = ({left[node]}, {right[node]})"
    return Table(["Próximo giro", "Nodo"], [[tape, exits]])


def _first_two(schedule: Schedule) -> tuple[int, int]:
    """La primera llegada, y lo que falta para la segunda: 0 si no la hay."""
    later = (time + schedule.period for time in schedule.recurring())
    first, *rest = sorted([*schedule.arrivals, *later])
    return first, rest[0] - first if rest else 0


def _state(schedules: dict[str, Schedule], seen: int) -> str:
    heading = "Fantasma, primera llegada y pasos hasta la segunda (0: no hay)"
    rows = [(name, *_first_two(each)) for name, each in schedules.items()]
    return titled(heading, (" ".join(map(str, row)) for row in rows[:seen]))
