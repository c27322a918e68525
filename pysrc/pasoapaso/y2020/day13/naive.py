"""Sentarse en la parada y dejar pasar los minutos."""

from math import lcm

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day13.solution import Bus, Notes

COST_OF_A_MINUTE = 10


def part1(notes: Notes) -> int:
    """Mira, minuto a minuto, si sale algún autobús."""
    if notes.arrival is None:
        raise NoSolution("Falta el minuto de llegada.")
    periods = {bus.period for bus in notes.buses}
    afford("Esperar minuto a minuto", operations=min(periods) * len(periods))
    time = notes.arrival
    while not (leaving := [p for p in periods if time % p == 0]):
        time += 1
    answers = {period * (time - notes.arrival) for period in leaving}
    if len(answers) > 1:
        raise NoSolution("Salen varios autobuses a la vez.")
    return answers.pop()


def suits(time: int, buses: list[Bus]) -> bool:
    """Si cada autobús sale tantos minutos después como indica su puesto."""
    return all((time + offset) % period == 0 for offset, period in buses)


def part2(notes: Notes) -> int:
    """Prueba todos los minutos, hasta que el horario entero se repite."""
    cycle = 1
    for bus in notes.buses:
        cycle = lcm(cycle, bus.period)
        afford("Probar cada minuto", operations=cycle * COST_OF_A_MINUTE)
    for time in range(cycle):
        if time % 4096 == 0:
            progress.report(time, cycle)
        if suits(time, notes.buses):
            return time
    raise NoSolution("El horario se repite sin que los autobuses encajen.")
