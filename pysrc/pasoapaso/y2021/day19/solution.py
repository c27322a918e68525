"""Ni girar ni mover un escáner cambia las distancias entre sus balizas.

Las distancias dicen qué escáneres pueden solaparse y con qué balizas probar.
Solo proponen: un encaje vale si, al hacerlo, las balizas coinciden.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations
from math import comb
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.spanish import count, quote
from pasoapaso.y2021.day19.geometry import (
    ORIGIN,
    ROTATIONS,
    Cloud,
    Pose,
    Vector,
    minus,
    turn,
)

FARTHEST = 1_000_000_000


def parse(text: str) -> list[Cloud]:
    """Las balizas que ve cada escáner, en sus propias coordenadas."""
    scanners = []
    for number, (header, *rest) in enumerate(parsing.blocks(text)):
        title = f"--- scanner {number} ---"
        header.fields(f"-+ scanner {number} -+", f"«{title}»")
        if not rest:
            raise header.error(
                "este escáner no tiene balizas. ¿Se ha cortado al copiarlo?"
            )
        scanners.append(read_cloud(rest))
    return scanners


def read_cloud(block: parsing.Block) -> Cloud:
    """Una baliza por línea, todas distintas."""
    seen: dict[Vector, int] = {}
    for line in block:
        if line.text.startswith("---"):
            raise line.error("falta una línea en blanco antes de este título.")
        if line.with_commas().text.count(",") != 2:
            found = quote(line.text)
            raise line.error(f"esperaba tres coordenadas, pero pone {found}.")
        x, y, z = line.integers(low=-FARTHEST, high=FARTHEST)
        if seen.setdefault((x, y, z), line.number) != line.number:
            raise line.error("este escáner ya tiene una baliza en ese punto.")
    return list(seen)


Pair = tuple[int, int]  # Dos balizas, por su puesto en la lista.
# Cada distancia, al cuadrado, con todas las parejas que están a esa distancia.
Fingerprint = dict[int, list[Pair]]


def fingerprint(cloud: Cloud) -> Fingerprint:
    """La huella de una nube: igual la gires como la gires."""
    pairs: Fingerprint = {}
    for (i, (x, y, z)), (j, (u, v, w)) in combinations(enumerate(cloud), 2):
        dx, dy, dz = x - u, y - v, z - w
        pairs.setdefault(dx * dx + dy * dy + dz * dz, []).append((i, j))
    return pairs


def repeated(prints: list[Fingerprint]) -> dict[int, list[int]]:
    """Las distancias que miden varios escáneres, y cuáles son."""
    owners = defaultdict(list)
    for scanner, pairs in enumerate(prints):
        for distance in pairs:
            owners[distance].append(scanner)
    return {d: group for d, group in owners.items() if len(group) > 1}


def shared(
    prints: list[Fingerprint], crowded: dict[int, list[int]]
) -> list[Counter[int]]:
    """Por cada escáner, cuántas de sus parejas se repiten en cada otro."""
    tallies = [Counter[int]() for _ in prints]
    for distance, group in crowded.items():
        for one, other in permutations(group, 2):
            tallies[one][other] += len(prints[one][distance])
    return tallies


def clues(
    ours: Fingerprint, theirs: Fingerprint, overlap: int
) -> Iterator[tuple[Pair, Pair]]:
    """Parejas que miden lo mismo: las justas para no perder ningún encaje."""
    common = [(d, pair) for d in ours.keys() & theirs for pair in ours[d]]
    # Un encaje usa 66 de estas parejas: aunque quitemos 65, le queda alguna.
    for distance, pair in common[comb(overlap, 2) - 1 :]:
        for i, j in theirs[distance]:
            yield pair, (i, j)
            yield pair, (j, i)


def guesses(a: Vector, b: Vector, p: Vector, q: Vector) -> Iterator[Pose]:
    """Las posturas que llevan `p` hasta `a` y, a la vez, `q` hasta `b`."""
    target, arrow = minus(b, a), minus(q, p)
    for rotation in ROTATIONS:
        if turn(arrow, rotation) == target:
            yield Pose(rotation, minus(a, turn(p, rotation)))


def fits(
    fixed: Cloud, loose: Cloud, leads: Iterator[tuple[Pair, Pair]], overlap: int
) -> Iterator[Pose]:
    """Las posturas de `loose` en las que coinciden bastantes balizas."""
    known, tried = set(fixed), set()
    for (a, b), (p, q) in leads:
        for pose in guesses(fixed[a], fixed[b], loose[p], loose[q]):
            if pose not in tried:
                tried.add(pose)
                if len(known.intersection(pose.place(loose))) >= overlap:
                    yield pose


class Placement(NamedTuple):
    """Un escáner ya colocado en el mapa."""

    scanner: int
    anchor: int  # El escáner con el que encajó.
    pose: Pose
    beacons: Cloud  # En las coordenadas del mapa.


def assemble(scanners: list[Cloud], overlap: int) -> Iterator[Placement]:
    """Los escáneres, según van encajando a partir del primero."""
    prints, suspects = survey(scanners, overlap)
    poses = {0: Pose(ROTATIONS[0], ORIGIN)}
    queue, done = [Placement(0, 0, poses[0], scanners[0])], set()
    for placement in queue:
        yield placement
        anchor, _, _, fixed = placement
        done.add(anchor)
        for other in sorted(suspects[anchor] - done):
            loose = scanners[other]
            leads = clues(prints[anchor], prints[other], overlap)
            for pose in fits(fixed, loose, leads, overlap):
                if other not in poses:
                    poses[other] = pose
                    beacons = pose.place(loose)
                    queue.append(Placement(other, anchor, pose, beacons))
                elif pose != poses[other]:
                    raise ambiguous(other)
    if missing := set(range(len(scanners))) - done:
        raise adrift(missing, overlap)


def survey(
    scanners: list[Cloud], overlap: int
) -> tuple[list[Fingerprint], list[set[int]]]:
    """La huella de cada escáner, y con cuáles podría solaparse."""
    prints = [fingerprint(cloud) for cloud in scanners]
    # Estos costes no se ven venir hasta tener las huellas.
    crowded = repeated(prints)
    meetings = sum(len(group) ** 2 for group in crowded.values())
    afford("Cruzar tantas distancias iguales", operations=4 * meetings)
    repeats = [max(map(len, each.values()), default=0) for each in prints]
    needed, work = comb(overlap, 2), 0
    suspects: list[set[int]] = []
    for tally in shared(prints, crowded):
        suspects.append({other for other in tally if tally[other] >= needed})
        for other in suspects[-1]:
            leads = (tally[other] - needed + 1) * repeats[other]
            work += leads * 4 * (len(ROTATIONS) + len(scanners[other]))
    afford("Probar tantas distancias repetidas", operations=work)
    return prints, suspects


def ambiguous(scanner: int) -> NoSolution:
    """El error de un escáner que encaja de más de una manera."""
    return NoSolution(
        f"El escáner {scanner} encaja de dos maneras distintas, así que no hay "
        "un único mapa."
    )


def adrift(missing: set[int], overlap: int) -> NoSolution:
    """El error de unos escáneres que no encajan en ningún sitio."""
    return NoSolution(
        f"El mapa deja fuera {count(len(missing), 'escáner', 'escáneres')}: el "
        f"{min(missing)} no encaja por {overlap} balizas con ninguno de los "
        "colocados. ¿Está la entrada completa?"
    )


def placements(scanners: list[Cloud], overlap: int) -> Iterator[Placement]:
    """Lo mismo que `assemble`, avisando del avance."""
    return progress.follow(assemble(scanners, overlap), len(scanners))


def part1(scanners: list[Cloud], *, overlap: int = 12) -> int:
    """Cuántas balizas distintas hay en el mapa."""
    placed = placements(scanners, overlap)
    return len({beacon for each in placed for beacon in each.beacons})


DIAGONALS = [(1, 1, 1), (1, 1, -1), (1, -1, 1), (1, -1, -1)]


def shadows(points: list[Vector], diagonal: Vector) -> list[int]:
    """Las coordenadas de cada punto, sumadas con esos signos."""
    a, b, c = diagonal
    return [a * x + b * y + c * z for x, y, z in points]


def part2(scanners: list[Cloud], *, overlap: int = 12) -> int:
    """La mayor distancia Manhattan entre dos escáneres; con uno solo, 0."""
    positions = [each.pose.position for each in placements(scanners, overlap)]
    lines = [shadows(positions, diagonal) for diagonal in DIAGONALS]
    return max(max(line) - min(line) for line in lines)
