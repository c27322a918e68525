"""Sin suponer nada sobre las rutas: un BFS sobre todos los brazos a la vez."""

from collections import deque
from itertools import pairwise

from pasoapaso.limits import Meter, afford
from pasoapaso.y2024.day21.program import ARROWS, DOOR

MOVES = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}

Arms = str  # La tecla a la que apunta cada brazo; el último, el de la puerta.


def press(arms: Arms, key: str) -> Arms | None:
    """Cómo quedan los brazos si pulsamos esa tecla, o None si uno se sale."""
    for at, pointed in enumerate(arms):
        if key != "A":
            pad = DOOR if at == len(arms) - 1 else ARROWS
            (y, x), (dx, dy) = divmod(pad.index(pointed), 3), MOVES[key]
            inside = 0 <= x + dx < 3 and 0 <= y + dy < len(pad) // 3
            moved = pad[3 * (y + dy) + x + dx] if inside else " "
            return None if moved == " " else arms[:at] + moved + arms[at + 1 :]
        key = pointed
    return arms


def distance(start: Arms, goal: Arms, meter: Meter) -> int:
    """Las menos pulsaciones que llevan los brazos de una postura a otra."""
    known, queue = {start: 0}, deque([start])
    while (arms := queue.popleft()) != goal:
        meter.spend()
        for key in "^v<>A":
            if (after := press(arms, key)) and after not in known:
                known[after] = known[arms] + 1
                queue.append(after)
    return known[goal]


def part1(codes: list[str], *, robots: int = 2) -> int:
    """Para cada tecla, poner todos los brazos a punto y pulsar A."""
    states, rest = 11 * 5**robots, "A" * robots
    work = states * sum(map(len, codes))
    afford(
        "Buscar entre las posturas", operations=30 * work, memory=150 * states
    )
    meter = Meter("", budget=work)
    return sum(
        int(code[:-1]) * (distance(rest + a, rest + b, meter) + 1)
        for code in codes
        for a, b in pairwise("A" + code)
    )


def part2(codes: list[str], *, robots: int = 25) -> int:
    """Lo mismo, si hubiera tiempo."""
    return part1(codes, robots=robots)
