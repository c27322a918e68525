"""Probarlo todo: cada escáner contra cada otro, en sus 24 orientaciones."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day19.geometry import Cloud, Vector

View = tuple[int, Vector]  # Cuál de las orientaciones, y dónde.


def orientations(cloud: Cloud) -> list[Cloud]:
    """La nube en todas las posturas a las que llevan dos cuartos de vuelta."""
    # El primer punto es un testigo: ningún giro lo deja donde estaba.
    found = [[(1, 2, 3), *cloud]]
    for each in found:
        around_z = [(-y, x, z) for x, y, z in each]
        around_x = [(x, -z, y) for x, y, z in each]
        found += [new for new in (around_z, around_x) if new not in found]
    return [each[1:] for each in found]


def votes(fixed: Cloud, turned: Cloud) -> Counter[Vector]:
    """Cuántas balizas coinciden con cada desplazamiento."""
    return Counter(
        (x - u, y - v, z - w) for x, y, z in fixed for u, v, w in turned
    )


def matches(fixed: Cloud, turns: list[Cloud], overlap: int) -> Iterator[View]:
    """Las orientaciones y los desplazamientos que reúnen bastantes votos."""
    for index, turned in enumerate(turns):
        for shift, amount in votes(fixed, turned).items():
            if amount >= overlap:
                yield index, shift


def chart(scanners: list[Cloud], overlap: int) -> tuple[Cloud, set[Vector]]:
    """Dónde están los escáneres y dónde las balizas."""
    total = sum(map(len, scanners))
    afford(
        "Probar todos los giros de todos los escáneres",
        operations=24 * total**2,
        memory=150 * max(map(len, scanners)) ** 2,
    )
    waiting = dict(enumerate(map(orientations, scanners)))
    views: dict[int, View] = {0: (0, (0, 0, 0))}
    beacons: set[Vector] = set()
    while ready := views.keys() & waiting:
        index, (dx, dy, dz) = views[anchor := min(ready)]
        turned = waiting.pop(anchor)[index]
        fixed = [(x + dx, y + dy, z + dz) for x, y, z in turned]
        beacons.update(fixed)
        for other, turns in waiting.items():
            progress.report(len(scanners) - len(waiting), len(scanners))
            for view in matches(fixed, turns, overlap):
                if views.setdefault(other, view) != view:
                    raise NoSolution("Un escáner encaja de dos maneras.")
    if waiting:
        raise NoSolution("Algún escáner no encaja con los demás.")
    return [position for _, position in views.values()], beacons


def part1(scanners: list[Cloud], *, overlap: int = 12) -> int:
    """Cuántas balizas distintas hay en el mapa."""
    return len(chart(scanners, overlap)[1])


def part2(scanners: list[Cloud], *, overlap: int = 12) -> int:
    """La mayor distancia Manhattan entre dos escáneres."""
    positions, _ = chart(scanners, overlap)
    return max(
        abs(x - u) + abs(y - v) + abs(z - w)
        for (x, y, z), (u, v, w) in product(positions, repeat=2)
    )
