"""Los pulpos: cada uno entra en la cola de destellos justo al llegar a 10."""

import sys
from pathlib import Path

Octopus = tuple[int, int]  # Columna y fila.
Cave = dict[Octopus, int]  # El nivel de energía de cada uno.


def parse(text: str) -> Cave:
    """La cifra de cada casilla."""
    rows = enumerate(text.splitlines())
    return {(x, y): int(n) for y, row in rows for x, n in enumerate(row)}


DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def neighbours(cave: Cave, octopus: Octopus) -> list[Octopus]:
    """Quiénes tocan a ese pulpo, por un lado o por una esquina."""
    x, y = octopus
    around = [(x + dx, y + dy) for dx, dy in DIRECTIONS]
    return [other for other in around if other in cave]


def step(before: Cave) -> Cave:
    """La cueva un paso después. Quedan a 0 los que han destellado."""
    cave = {octopus: level + 1 for octopus, level in before.items()}
    flashes = [octopus for octopus in cave if cave[octopus] == 10]
    for octopus in flashes:  # La lista crece mientras la recorremos.
        for other in neighbours(cave, octopus):
            cave[other] += 1
            if cave[other] == 10:
                flashes.append(other)
    for octopus in flashes:
        cave[octopus] = 0
    return cave


def part1(cave: Cave, steps: int = 100) -> int:
    """Cuántos destellos hay en esos pasos."""
    total = 0
    for _ in range(steps):
        cave = step(cave)
        total += list(cave.values()).count(0)
    return total


def part2(cave: Cave) -> int:
    """El número del primer paso en que destellan todos."""
    cave, steps = step(cave), 1
    while any(cave.values()):
        cave, steps = step(cave), steps + 1
    return steps


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    cave = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(cave))
    print("Parte 2:", part2(cave))
