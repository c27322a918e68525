"""Cada eje da una ecuación, y dos ecuaciones tienen una sola solución.

Salvo que los botones sean paralelos: entonces las soluciones van en fila, y la
más barata está en una punta.
"""

from math import gcd
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.spanish import count

LIMIT = 100  # Las pulsaciones que aguanta un botón en la parte 1.
SHIFT = 10**13
FORMS = [
    (r"button a: +x\+(\d+),y\+(\d+)", "«Button A: X+47, Y+13»"),
    (r"button b: +x\+(\d+),y\+(\d+)", "«Button B: X+18, Y+52»"),
    (r"prize: +x=(\d+),y=(\d+)", "«Prize: X=242, Y=208»"),
]

Presses = tuple[int, int]  # Cuántas veces se pulsa A, y cuántas B.


class Machine(NamedTuple):
    """Lo que avanza la garra con cada botón, y dónde está el premio."""

    ax: int
    ay: int
    bx: int
    by: int
    x: int
    y: int


def parse(text: str) -> list[Machine]:
    """Las máquinas, separadas por líneas en blanco."""
    return [_machine(block) for block in parsing.blocks(text)]


def _machine(block: parsing.Block) -> Machine:
    numbers: list[int] = []
    for line, form in zip(block, FORMS, strict=False):
        numbers += map(int, line.fields(*form))
    if len(block) != len(FORMS):
        raise block[:4][-1].error(
            f"esta máquina tiene {count(len(block), 'línea')}, y deberían ser "
            "tres: dos botones y un premio, con una línea en blanco detrás."
        )
    for at in 0, 1:
        if not any(numbers[2 * at : 2 * at + 2]):
            raise block[at].error("este botón no mueve la garra.")
    return Machine(*numbers)


def cramer(machine: Machine) -> tuple[int, int, int]:
    """Los numeradores de las pulsaciones de A y de B, y su denominador."""
    ax, ay, bx, by, x, y = machine
    return x * by - y * bx, ax * y - ay * x, ax * by - ay * bx


def in_line(p: int, q: int, goal: int, limit: int) -> list[Presses]:
    """La primera solución y la última de a·p + b·q = `goal`, si las hay."""
    common = gcd(p, q)
    if goal % common:
        return []
    p, q, goal = p // common, q // common, goal // common
    residue = goal * pow(p, -1, q)  # Cualquier `a` que valga, módulo q.
    low = max(0, -((limit * q - goal) // p))  # Con menos, B pasa del límite.
    high = min(limit, goal // p)
    first, last = low + (residue - low) % q, high - (high - residue) % q
    return [(a, (goal - a * p) // q) for a in (first, last) if first <= last]


def cost(presses: Presses | None) -> int:
    """Las fichas que cuestan; sin premio, no se gasta ninguna."""
    return 3 * presses[0] + presses[1] if presses else 0


def cheapest(machine: Machine, limit: int | None) -> Presses | None:
    """La forma más barata de llegar al premio, si hay alguna."""
    for_a, for_b, det = cramer(machine)
    ax, ay, bx, by, x, y = machine
    limit = x + y if limit is None else limit
    if det:
        a, b = for_a // det, for_b // det
        is_whole = not (for_a % det or for_b % det)
        return (
            (a, b) if is_whole and 0 <= a <= limit and 0 <= b <= limit else None
        )
    if for_a:  # El premio está fuera de la recta de los botones.
        return None
    # Sobre ella, X + Y dice dónde estamos, aunque sea vertical u horizontal.
    return min(in_line(ax + ay, bx + by, x + y, limit), key=cost, default=None)


def moved(machines: list[Machine], shift: int) -> list[Machine]:
    """Las mismas máquinas, con el premio más lejos en los dos ejes."""
    return [
        Machine(m.ax, m.ay, m.bx, m.by, m.x + shift, m.y + shift)
        for m in machines
    ]


def part1(machines: list[Machine]) -> int:
    """Las fichas que cuestan los premios, con cien pulsaciones por botón."""
    return sum(cost(cheapest(machine, LIMIT)) for machine in machines)


def part2(machines: list[Machine], *, shift: int = SHIFT) -> int:
    """Lo mismo, con los premios lejísimos y sin límite."""
    return sum(cost(cheapest(m, None)) for m in moved(machines, shift))
