"""Un mar de peces linterna: los que tienen el mismo reloj se cuentan juntos."""

import sys
from pathlib import Path

RESTART = 6  # El reloj de quien acaba de criar.
NEWBORN = 8  # El reloj de su cría.
School = list[int]  # El reloj de cada pez.


def parse(text: str) -> School:
    """Los relojes, separados por comas."""
    return [int(timer) for timer in text.split(",")]


Census = list[int]  # Cuántos peces hay con el reloj en 0, en 1…, en 8.


def census(school: School) -> Census:
    """El banco, reducido a nueve números."""
    return [school.count(timer) for timer in range(NEWBORN + 1)]


def step(counts: Census) -> Census:
    """El censo del día siguiente."""
    parents, *waiting = counts
    after = [*waiting, parents]  # Todos bajan un puesto, y nacen las crías.
    after[RESTART] += parents
    return after


def part1(school: School, days: int = 80) -> int:
    """Cuántos peces hay al cabo de esos días."""
    counts = census(school)
    for _ in range(days):
        counts = step(counts)
    return sum(counts)


def part2(school: School, days: int = 256) -> int:
    return part1(school, days)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    school = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(school))
    print("Parte 2:", part2(school))
