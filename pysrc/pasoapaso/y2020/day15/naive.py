"""El primer intento: guardar todo lo dicho y releerlo hacia atrás."""

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day15.solution import Start


def age(spoken: list[int]) -> int:
    """Cuántos turnos hace que se dijo el último número; 0 si es nuevo."""
    for distance in range(1, len(spoken)):
        if spoken[-1 - distance] == spoken[-1]:
            return distance
    return 0


def play(start: Start, turns: int) -> int:
    """El número que se dice en el turno `turns`."""
    afford("Releer la lista en cada turno", operations=turns**2 // 6)
    spoken = list(start)
    while len(spoken) < turns:
        progress.report(len(spoken), turns)
        spoken.append(age(spoken))
    return spoken[turns - 1]


def part1(start: Start, *, turns: int = 2020) -> int:
    """El último número de una partida corta."""
    return play(start, turns)


def part2(start: Start, *, turns: int = 30_000_000) -> int:
    """El último número de una partida larga."""
    return play(start, turns)
