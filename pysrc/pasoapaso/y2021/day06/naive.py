"""El primer intento: una lista con el reloj de cada pez."""

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day06.solution import NEWBORN, RESTART, School

DAYS_TO_DOUBLE = 8  # Más o menos.
BYTES_PER_FISH = 24  # Ocho en cada lista: la de ayer, la de hoy y su copia.


def step(school: School) -> School:
    """El banco del día siguiente, con las crías al final."""
    adults = [timer - 1 if timer else RESTART for timer in school]
    return adults + [NEWBORN] * school.count(0)


def grow(school: School, days: int) -> School:
    """El banco al cabo de esos días, si cabe en la memoria."""
    expected = len(school) << -(-days // DAYS_TO_DOUBLE)
    afford("Guardar los peces uno por uno", memory=BYTES_PER_FISH * expected)
    for _ in range(days):
        progress.report(len(school), expected)
        school = step(school)
    return school


def part1(school: School, *, days: int = 80) -> int:
    """Cuántos peces hay al cabo de esos días."""
    return len(grow(school, days))


def part2(school: School, *, days: int = 256) -> int:
    """Lo mismo, aunque con 256 días no hay memoria que alcance."""
    return part1(school, days=days)
