"""Tres escáneres en escuadra: lo menos que obliga a encadenar dos encajes."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from pasoapaso.y2021.day19.geometry import (
    ORIGIN,
    ROTATIONS,
    Cloud,
    Vector,
    minus,
    turn,
)
from pasoapaso.y2021.day19.solution import assemble, parse

OVERLAP, RANGE = 12, 1000
FEWEST_SCANNERS = 3


def fair(scanners: list[Cloud], text: str) -> bool:
    """Tres o más, que encajan y ven justo las balizas que alcanzan."""
    if len(scanners) < FEWEST_SCANNERS or text != as_text(scanners):
        return False
    placed = list(assemble(scanners, OVERLAP))
    beacons = {beacon for each in placed for beacon in each.beacons}
    return all(
        set(each.beacons) == {b for b in beacons if sees(each.pose.position, b)}
        for each in placed
    )


def sees(scanner: Vector, beacon: Vector) -> bool:
    """Si la baliza está a su alcance."""
    return max(map(abs, minus(beacon, scanner))) <= RANGE


def as_text(scanners: Sequence[Cloud]) -> str:
    """Los informes, numerados desde el 0."""
    return "\n\n".join(
        f"--- scanner {n} ---" + "".join(f"\n{x},{y},{z}" for x, y, z in cloud)
        for n, cloud in enumerate(scanners)
    )


def smaller(text: str) -> Iterator[str]:
    """Quita un escáner, y vuelve a numerar los demás."""
    scanners = parse(text)
    for at in reversed(range(len(scanners))):
        yield as_text(scanners[:at] + scanners[at + 1 :])


def invent(rng: Random, level: int) -> str:
    """El del codo comparte doce balizas con cada punta; las puntas, seis."""
    near, far = range(-150, 151), range(1050, 1300)
    one = rng.choice(far), rng.choice(near), rng.choice(near)
    other = rng.choice(near), -rng.choice(far), rng.choice(near)
    positions = [ORIGIN, one, other]
    audiences = 6 * [{*positions}, {ORIGIN, one}, {ORIGIN, other}]
    audiences += [{rng.choice(positions)} for _ in range(level // 2)]
    beacons: Cloud = []
    for audience in audiences:
        beacons.append(beacon_for(rng, audience, positions, beacons))
    if level > 4:  # Hasta aquí, el 0 es el del codo.
        rng.shuffle(positions)
    reports = []
    for position in positions:
        rotation = rng.choice(ROTATIONS)
        seen = [minus(b, position) for b in beacons if sees(position, b)]
        rng.shuffle(seen)
        reports.append([turn(beacon, rotation) for beacon in seen])
    return as_text(reports)


def beacon_for(
    rng: Random, audience: set[Vector], positions: Cloud, beacons: Cloud
) -> Vector:
    """Una baliza que solo ven esos, sin coincidencias con las que ya hay.

    Muchos deducen el giro de una sola flecha, o cuentan distancias distintas.
    """
    taken = {square(minus(a, b)) for a, b in combinations(beacons, 2)}
    spans = [
        range(max(axis) - RANGE + 1, min(axis) + RANGE)
        for axis in zip(*audience, strict=True)
    ]
    while True:
        x, y, z = map(rng.choice, spans)
        arrows = [minus((x, y, z), other) for other in beacons]
        if (
            audience == {p for p in positions if sees(p, (x, y, z))}
            and all(len({0, *map(abs, arrow)}) == 4 for arrow in arrows)
            and len(set(map(square, arrows)) - taken) == len(arrows)
        ):
            return x, y, z


def square(arrow: Vector) -> int:
    """Lo que mide la flecha, al cuadrado."""
    return sum(side * side for side in arrow)
