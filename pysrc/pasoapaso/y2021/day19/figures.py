"""Las figuras del artículo: giros, votos y huellas."""

from collections import Counter
from functools import partial
from math import comb

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Role,
)
from pasoapaso.spanish import FIXED_SPACE, count, vector
from pasoapaso.y2021.day19.camera import corners, framing
from pasoapaso.y2021.day19.docking import ANGLE
from pasoapaso.y2021.day19.geometry import (
    ROTATIONS,
    Cloud,
    Pose,
    Rotation,
    turn,
)
from pasoapaso.y2021.day19.program import votes
from pasoapaso.y2021.day19.solution import fingerprint, repeated, shared

AXIS_ROLES: tuple[Role, ...] = "c1", "c2", "c3"
COMMA = "," + FIXED_SPACE
NEEDED = comb(12, 2)


def formula(rotation: Rotation) -> str:
    """En qué convierte el giro a (x, y, z): «(−y, x, z)»."""
    names = [
        "−" * (value < 0) + "xyz"[abs(value) - 1]
        for value in turn((1, 2, 3), rotation)
    ]
    return f"({COMMA.join(names)})"


def rotations(_: list[Cloud]) -> Frames:
    """Los tres ejes de un escáner, en cada una de sus orientaciones."""
    box = corners([(-10, -10, -10), (10, 10, 10)])
    camera = framing(box, ANGLE)
    centre = camera.at((0, 0, 0))
    for index, rotation in enumerate(ROTATIONS):
        marks = camera.cage(box, "muted")
        for name, role, axis in zip("xyz", AXIS_ROLES, rotation, strict=True):
            tip = camera.at([12 * value for value in axis])
            marks += [
                Link(*centre, *tip, role, arrow=True),
                Point(*tip, role, name),
            ]
        yield Frame(
            f"Orientación {index + 1}: el punto {formula(ROTATIONS[0])} del "
            f"escáner es el {formula(rotation)} del mapa.",
            [camera.plot(marks, aspect=1.6)],
        )


def ballot(scanners: list[Cloud]) -> Frames:
    """Los votos de cada cuarto de vuelta, con dos escáneres planos."""
    fixed, loose = scanners[:2]
    flat = [each for each in ROTATIONS if each[2] == (0, 0, 1)]
    for quarter, rotation in enumerate(flat):
        tally = votes(fixed, [turn(beacon, rotation) for beacon in loose])
        [(shift, most)] = tally.most_common(1)
        moved = Pose(rotation, shift).place(loose)
        marks: list[Mark] = [
            Point(x, y, "soft", "0")
            for x, y, z in fixed
            if (x, y, z) not in moved
        ]
        marks += [
            Point(p[0], p[1], "active", "0 y 1")
            if p in fixed
            else Point(p[0], p[1], "c2", "1")
            for p in moved
        ]
        urn: list[Mark] = [
            Point(x, y, "active" if n == most else "muted", str(n))
            if n > 1
            else Point(x, y)
            for (x, y, _), n in sorted(tally.items(), key=lambda at: at[1])
        ]
        yield Frame(
            f"Con el escáner 1 girado {90 * quarter}°, el mejor desplazamiento "
            f"es {vector(shift[:2])}, con {count(most, 'voto')}.",
            [
                _plane(urn, 11, "Los votos de cada desplazamiento"),
                _plane(marks, 9, "Quién ve cada baliza, con el más votado"),
            ],
        )


def distances(scanners: list[Cloud]) -> Frames:
    """Las parejas que miden lo mismo en dos escáneres planos."""
    prints = [fingerprint(cloud) for cloud in scanners[:2]]
    common = sorted(prints[0].keys() & prints[1])
    for distance in common:
        plots = []
        for scanner, pairs in enumerate(prints):
            cloud = [beacon[:2] for beacon in scanners[scanner]]
            marks: list[Mark] = [
                Link(*cloud[i], *cloud[j], "soft")
                for other in common
                for i, j in pairs[other]
            ]
            for i, j in pairs[distance]:
                (x, y), (u, v) = cloud[i], cloud[j]
                marks += [
                    Link(x, y, u, v, "active"),
                    Point((x + u) / 2, (y + v) / 2, "active", str(distance)),
                ]
            marks += [Point(x, y, "strong") for x, y in cloud]
            plots.append(_plane(marks, 6, f"Escáner {scanner}"))
        yield Frame(
            f"Los dos tienen una pareja cuya distancia al cuadrado es "
            f"{distance}. Comparten {len(common)} distancias.",
            plots,
        )


def suspects(scanners: list[Cloud]) -> Frames:
    """Cuántas distancias comparte cada escáner con cada otro."""
    prints = [fingerprint(cloud) for cloud in scanners]
    tallies = shared(prints, repeated(prints))
    size = len(scanners)
    amounts = [tally[other] for tally in tallies for other in range(size)]
    names = [str(scanner) for scanner in range(size)]
    grid = Grid(
        size,
        bytes((amount > 0) + (amount >= NEEDED) for amount in amounts),
        [
            Key("", "empty"),
            Key(f"Menos de {NEEDED}", "soft"),
            Key(f"{NEEDED} o más", "strong"),
        ],
        labels=[str(amount or "") for amount in amounts],
        columns=names,
        rows=names,
        explain=partial(_why, tallies),
    )
    found = sum(amount >= NEEDED for amount in amounts) // 2
    yield Frame(
        f"De {comb(size, 2)} pares de escáneres, solo hay que probar {found}.",
        [grid],
    )


def _plane(marks: list[Mark], reach: int, title: str) -> Plot:
    axis = Axis(-reach, reach)
    return Plot(axis, axis, marks, title=title, same_scale=True, aspect=1.25)


def _why(tallies: list[Counter[int]], x: int, y: int) -> Explanation:
    if x == y:
        return Explanation("Un escáner no se compara consigo mismo.")
    amount = tallies[y][x]
    text = f"Los escáneres {y} y {x} comparten {count(amount, 'distancia')}"
    if not amount:
        return Explanation(f"{text}: ni siquiera ven dos balizas comunes.")
    most = max(n for n in range(2, amount + 2) if comb(n, 2) <= amount)
    verdict = "Hay que probarlos" if amount >= NEEDED else "Descartados"
    return Explanation(f"{text}: como mucho, {most} balizas. {verdict}.")
