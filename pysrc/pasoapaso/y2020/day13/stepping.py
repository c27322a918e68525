"""Encajar los autobuses de uno en uno, dando los saltos de verdad."""

from math import lcm

from pasoapaso.errors import NoSolution
from pasoapaso.y2020.day13.solution import Bus, Notes, part1

__all__ = ["align", "part1", "part2"]


def align(buses: list[Bus]) -> int:
    """El primer minuto que les vale a todos."""
    time, stride = 0, 1
    for offset, period in buses:
        for _ in range(period):
            if (time + offset) % period == 0:
                break
            time += stride
        else:
            raise NoSolution(f"El autobús {period} no encaja nunca.")
        stride = lcm(stride, period)
    return time


def part2(notes: Notes) -> int:
    """El primer minuto tras el que cada autobús sale en su puesto."""
    return align(notes.buses)
