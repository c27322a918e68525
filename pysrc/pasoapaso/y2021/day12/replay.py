"""Repasa la búsqueda con su tabla ya llena, para ver dónde se usó."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso.y2021.day12.halls import find_halls, simplified
from pasoapaso.y2021.day12.model import END, START, Cave, Caves
from pasoapaso.y2021.day12.solution import Memo, State, find_exits, moves


class Visit(NamedTuple):
    """Una llamada de la búsqueda."""

    route: tuple[Cave, ...]
    state: State
    is_new: bool  # Si hubo que explorar a partir de ella.
    gain: int  # Las rutas que sumó al momento, sin explorar.


def visits(caves: Caves, spare: int, memo: Memo) -> Iterator[Visit]:
    """Las llamadas a `ways`, en el orden en que ocurrieron."""
    exits = find_exits(simplified(caves, find_halls(caves)))
    seen: set[State] = set()
    pending: list[tuple[tuple[Cave, ...], State]] = [((), (START, 0, spare))]
    while pending:
        before, state = pending.pop()
        route = (*before, state[0])
        if state[0] == END:
            yield Visit(route, state, False, 1)
        elif state in seen:
            yield Visit(route, state, False, memo[state])
        else:
            seen.add(state)
            yield Visit(route, state, True, 0)
            pending += [(route, each) for each in moves(exits, state)[::-1]]


def routes(caves: Caves, spare: int, memo: Memo) -> Iterator[str]:
    """Las rutas, escritas, en el orden en que la búsqueda las cuenta."""
    exits = find_exits(simplified(caves, find_halls(caves)))
    pending: list[tuple[str, State]] = [(START, (START, 0, spare))]
    while pending:
        route, state = pending.pop()
        if state[0] == END:
            yield route
        elif memo[state]:
            following = moves(exits, state)[::-1]
            pending += [(f"{route},{each[0]}", each) for each in following]
