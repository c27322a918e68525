"""Pocas máquinas: al borde del límite, o con un premio que casi se alcanza."""

from random import Random

from pasoapaso.y2024.day13.generate import as_text, is_usual, planted
from pasoapaso.y2024.day13.solution import LIMIT, SHIFT, Machine


def fair(machines: list[Machine], text: str) -> bool:
    """Sin botones paralelos, ni soluciones que solo caen por signo o límite."""
    return text == as_text(machines) and all(map(is_usual, machines))


def invent(rng: Random, level: int) -> str:
    """Un premio para cada parte, y algunos casos difíciles."""
    top = 20 + 8 * min(level, 9)
    machines = [planted(rng, shift, 4 * level, top) for shift in (0, SHIFT)]
    machines += [_tricky(rng) for _ in range(1 + level // 2)]
    rng.shuffle(machines)
    return as_text(machines)


def _tricky(rng: Random) -> Machine:
    """Con 1 o 100 pulsaciones, con media de un botón, o errando por uno."""
    while True:
        ax, ay, bx, by, _, _ = planted(rng, 0)
        a, b = (rng.choice([1, LIMIT, rng.randint(2, 99)]) for _ in range(2))
        dx, dy = rng.choice(
            [(0, 0), (0, 0), (0, 1), (ax // 2, ay // 2), (bx // 2, by // 2)]
        )
        x, y = a * ax + b * bx + dx, a * ay + b * by + dy
        if is_usual(machine := Machine(ax, ay, bx, by, x, y)):
            return machine
