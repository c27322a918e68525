"""El segundo intento: un diccionario con el último turno de cada número."""

from pasoapaso.y2020.day15.solution import Start


def play(start: Start, turns: int) -> int:
    """El número que se dice en el turno `turns`."""
    *earlier, number = start[:turns]
    last_seen = {said: turn for turn, said in enumerate(earlier, start=1)}
    for turn in range(len(start), turns):
        age = turn - last_seen.get(number, turn)
        last_seen[number] = turn
        number = age
    return number


def part1(start: Start, *, turns: int = 2020) -> int:
    """El último número de una partida corta."""
    return part2(start, turns=turns)


def part2(start: Start, *, turns: int = 30_000_000) -> int:
    """El último número de una partida larga."""
    return play(start, turns)
