"""Un destello solo afecta a sus vecinos: basta con una cola de destellos.

La energía sube de uno en uno, así que cada pulpo pasa por el 10 una sola vez
en cada paso. Ese es el momento de ponerlo en la cola.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import Meter
from pasoapaso.spanish import number

Energy = bytes  # Un nivel por pulpo, fila tras fila.
Neighbours = list[list[int]]  # Por cada pulpo, las posiciones de sus vecinos.

FLASH = 10
# Tablas para `translate`: subir un nivel, y apagar a los que han destellado.
CHARGE = bytes(range(1, 256)) + b"\0"
REST = bytes(range(FLASH)).ljust(256, b"\0")


class Cave(NamedTuple):
    """Los niveles de partida, y cuántos pulpos hay en cada fila."""

    energy: Energy
    width: int


def parse(text: str) -> Cave:
    """La cueva, si el texto es un rectángulo de cifras."""
    rows = parsing.grid(parsing.lines(text), "0123456789")
    return Cave(bytes(map(int, "".join(rows))), len(rows[0]))


def around(cave: Cave, octopus: int) -> list[int]:
    """Quiénes tocan a ese pulpo, por un lado o por una esquina."""
    width, height = cave.width, len(cave.energy) // cave.width
    y, x = divmod(octopus, width)
    return [
        row * width + column
        for row in range(max(y - 1, 0), min(y + 2, height))
        for column in range(max(x - 1, 0), min(x + 2, width))
        if column != x or row != y
    ]


def neighbours(cave: Cave) -> Neighbours:
    """Los vecinos de todos. Nadie se mueve, así que valen para siempre."""
    return [around(cave, octopus) for octopus in range(len(cave.energy))]


def step(before: Energy, near: Neighbours) -> tuple[Energy, list[int]]:
    """Los niveles tras un paso, y quiénes han destellado, por orden."""
    energy = list(before.translate(CHARGE))
    flashes = [at for at, level in enumerate(energy) if level == FLASH]
    for octopus in flashes:  # La lista crece mientras la recorremos.
        for other in near[octopus]:
            energy[other] += 1
            if energy[other] == FLASH:
                flashes.append(other)
    return bytes(energy).translate(REST), flashes


Steps = Iterator[tuple[Energy, list[int]]]  # Lo que devuelve cada paso.


def forever(cave: Cave) -> Steps:
    """Un paso tras otro, sin fin."""
    energy, near = cave.energy, neighbours(cave)
    while True:
        energy, flashes = step(energy, near)
        yield energy, flashes


def up_to_unison(steps: Steps) -> Steps:
    """Los pasos, hasta el primero en que destellan todos."""
    seen: dict[Energy, int] = {}
    for energy, flashes in steps:
        yield energy, flashes
        if len(flashes) == len(energy):
            return
        if energy in seen:
            raise NoSolution(
                f"Nunca destellan todos a la vez: el paso "
                f"{number(len(seen) + 1)} deja la cueva igual que el "
                f"{number(seen[energy])}, y desde ahí todo se repite."
            )
        seen[energy] = len(seen) + 1


def evolve(cave: Cave, steps: int) -> Steps:
    """Los primeros pasos, avisando del avance."""
    return progress.follow(islice(forever(cave), steps), steps)


def patience(cave: Cave) -> int:
    """Cuántos pasos esperamos: cincuenta mil con cien pulpos."""
    return max(6_000_000 // (len(cave.energy) + 20), FLASH)


def until_unison(cave: Cave) -> Steps:
    """Los pasos hasta que destellan todos, si no tardan demasiado."""
    meter = Meter(
        f"tras {number(patience(cave))} pasos, los pulpos ni se han "
        "sincronizado ni se repiten, y ahí lo dejamos. Puede que no se "
        "sincronicen nunca.",
        budget=patience(cave),
    )
    return up_to_unison(meter.watch(forever(cave)))


def part1(cave: Cave, *, steps: int = 100) -> int:
    """Cuántos destellos hay en esos pasos."""
    return sum(len(flashes) for _, flashes in evolve(cave, steps))


def part2(cave: Cave) -> int:
    """El número del primer paso en que destellan todos."""
    return sum(1 for _ in until_unison(cave))
