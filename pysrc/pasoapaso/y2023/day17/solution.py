"""Dijkstra con cubetas, en el que un movimiento es una recta entera.

Lo que pierde una recta es una resta de dos sumas acumuladas, y casi ninguna
hace falta probarla: las largas se le dejan a quien va delante y paga menos.
"""

from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution

FAR = 10**9  # Más de lo que pierde cualquier ruta.
DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))


def parse(text: str) -> list[str]:
    """Las filas, si son un rectángulo de cifras del 1 al 9."""
    return parsing.grid(parsing.lines(text), "123456789")


class Chart(NamedTuple):
    """La ciudad en una tira, con ceros tras cada fila y debajo de todas."""

    heat: bytes
    stride: int  # Lo que hay de una casilla a la de abajo.
    goal: int


def chart(rows: list[str], margin: int) -> Chart:
    """Con `margin` ceros de margen, ninguna recta se sale de la tira."""
    stride = len(rows[0]) + margin
    text = "".join(row.ljust(stride, "0") for row in [*rows, *[""] * margin])
    goal = len(rows) * stride - margin - 1
    return Chart(text.encode().translate(DIGITS), stride, goal)


def running_sums(heat: bytes, step: int) -> list[int]:
    """Lo perdido hasta cada casilla, viniendo desde el borde a ese paso."""
    sums = [0] * len(heat)
    for first in range(step) if step > 0 else range(step, 0):
        sums[first::step] = accumulate(heat[first::step])
    return sums


# Por cada eje, lo que cuesta estar en cada casilla a punto de ir por él.
Losses = tuple[list[int], list[int]]


def explore(city: Chart, least: int, most: int) -> Losses:
    """Los costes, que son definitivos hasta el de la meta."""
    heat, stride, goal = city
    unknown = [FAR if digit else -FAR for digit in heat]
    unknown[0] = 0
    best = unknown, unknown.copy()
    buckets = [defaultdict(list, {0: [0]}) for _ in best]
    ways = [
        [(step, least * step, running_sums(heat, step)) for step in (s, -s)]
        for s in (1, stride)
    ]
    lengths, total = range(least, most + 1), 0
    while any(buckets) and total < min(best[0][goal], best[1][goal]):
        for axis in 0, 1:
            mine, turned, later = best[axis], best[1 - axis], buckets[1 - axis]
            for cell in buckets[axis].pop(total, ()):
                if mine[cell] != total:
                    continue
                for step, shortest, sums in ways[axis]:
                    base, relay = total - sums[cell], cell
                    for _ in lengths:
                        end = relay + shortest
                        if (offer := base + sums[end]) < turned[end]:
                            turned[end] = offer
                            later[offer].append(end)
                        relay += step
                        if mine[relay] <= base + sums[relay]:
                            break  # Las rectas más largas, que las haga él.
        total += 1
    return best


def explored(rows: list[str], least: int, most: int) -> tuple[Chart, Losses]:
    """La ciudad y sus costes, si los dos límites tienen sentido."""
    if least > most:
        raise InputError("«least» no puede ser mayor que «most».")
    city = chart(rows, most)
    return city, explore(city, least, most)


def at_goal(city: Chart, best: Losses) -> int:
    """Lo que cuesta la meta, se llegue por el eje que se llegue."""
    if (loss := min(floor[city.goal] for floor in best)) == FAR:
        raise NoSolution(
            "Con rectas de esas longitudes no hay forma de parar en la meta."
        )
    return loss


def part1(rows: list[str], *, least: int = 1, most: int = 3) -> int:
    """Lo menos que pierde un crisol que no aguanta mucho en línea recta."""
    return at_goal(*explored(rows, least, most))


def part2(rows: list[str], *, least: int = 4, most: int = 10) -> int:
    """Lo mismo, con otro al que le cuesta girar y frenar."""
    return at_goal(*explored(rows, least, most))
