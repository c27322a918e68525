"""El primer intento: repasar la cueva entera hasta que nadie más destelle."""

from itertools import count, product

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day11.solution import Cave

Place = tuple[int, int]  # Fila y columna.
Levels = dict[Place, int]


def load(cave: Cave) -> Levels:
    """El nivel de cada pulpo, en orden de lectura."""
    return {divmod(at, cave.width): n for at, n in enumerate(cave.energy)}


def sweep(levels: Levels, flashed: set[Place]) -> bool:
    """Una pasada por toda la cueva. Dice si ha destellado alguien nuevo."""
    before = len(flashed)
    for y, x in levels:
        if levels[y, x] > 9 and (y, x) not in flashed:
            flashed.add((y, x))
            for other in product((y - 1, y, y + 1), (x - 1, x, x + 1)):
                if other in levels and other != (y, x):
                    levels[other] += 1
    return len(flashed) > before


def step(levels: Levels) -> int:
    """Da un paso sobre esos mismos niveles, y cuenta los destellos."""
    flashed: set[Place] = set()
    for place in levels:
        levels[place] += 1
    for done in count(1):
        afford("Repasar la cueva", operations=done * len(levels))
        if not sweep(levels, flashed):
            break
    for place in flashed:
        levels[place] = 0
    return len(flashed)


def part1(cave: Cave, *, steps: int = 100) -> int:
    """Cuántos destellos hay en esos pasos."""
    size = len(cave.energy)
    afford("Repasar la cueva", operations=20 * size * steps, memory=300 * size)
    levels = load(cave)
    return sum(step(levels) for _ in progress.track(range(steps)))


def part2(cave: Cave) -> int:
    """El número del primer paso en que destellan todos."""
    levels = load(cave)
    seen: set[tuple[int, ...]] = set()
    while step(levels) < len(levels):
        if (state := tuple(levels.values())) in seen:
            raise NoSolution("La cueva se repite sin haberse sincronizado.")
        seen.add(state)
        visits = len(levels) * max(len(seen), 100)
        afford("Recordar cada paso", operations=20 * visits, memory=20 * visits)
        progress.report(len(seen), len(seen) + 100)
    return len(seen) + 1
