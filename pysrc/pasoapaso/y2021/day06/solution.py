"""Dos peces con el mismo reloj tienen el mismo futuro: basta con contarlos.

El banco entero son nueve números, y un día los corre un puesto.
"""

from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.states import last

RESTART = 6  # El reloj de quien acaba de criar.
NEWBORN = 8  # El reloj de su cría.

School = list[int]  # El reloj de cada pez.
Census = list[int]  # Cuántos peces hay con el reloj en 0, en 1…, en 8.


def parse(text: str) -> School:
    """Los relojes, que vienen en una línea, separados por comas."""
    line = parsing.single(parsing.lines(text), "la lista de peces")
    return line.integers(high=NEWBORN)


def census(school: School) -> Census:
    """El banco, reducido a nueve números."""
    return [school.count(timer) for timer in range(NEWBORN + 1)]


def step(counts: Census) -> Census:
    """El censo del día siguiente."""
    parents, *waiting = counts
    after = [*waiting, parents]  # Todos bajan un puesto, y nacen las crías.
    after[RESTART] += parents
    return after


def history(counts: Census, days: int) -> Iterator[Census]:
    """El censo al empezar y al final de cada día."""
    yield counts
    for _ in range(days):
        counts = step(counts)
        yield counts


def part1(school: School, *, days: int = 80) -> int:
    """Cuántos peces hay al cabo de esos días."""
    return sum(last(history(census(school), days)))


def part2(school: School, *, days: int = 256) -> int:
    """Lo mismo, mucho más tarde."""
    return part1(school, days=days)
