"""El plano en corro, con la entrada a la izquierda y la salida enfrente."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import cos, pi, sin

from pasoapaso.scenes import Axis, Key, Link, Mark, Plot, Point, Role
from pasoapaso.spanish import shorten
from pasoapaso.y2021.day12.model import END, START, Cave, Caves

MOST_CAVES = 16  # Más no caben en un teléfono.
ROOMY = 8  # Hasta aquí sobra sitio entre las cuevas.
BENDS = {2: 0.17, 3: 0.1}  # Según cuántos puestos del corro avanza.
LEGEND = [
    Key("GRANDE", "strong"),
    Key("Pequeña", "soft"),
    Key("Gastada (×)", "muted"),
    Key("Aquí", "active"),
]


def short(cave: Cave) -> str:
    """El nombre, recortado para que quepa en un nodo."""
    return shorten(cave, 5)


def nearest(caves: Caves) -> list[Cave]:
    """Los extremos y, de las demás cuevas, las más próximas a la entrada."""
    found = [END, START]
    for cave in found:
        if cave != END:
            new = [other for other in caves[cave] if other not in found]
            found += new[: MOST_CAVES - len(found)]
    return (found + [cave for cave in caves if cave not in found])[:MOST_CAVES]


def crossings(ring: list[Cave], passages: list[tuple[Cave, Cave]]) -> int:
    """Cuántos pares de pasadizos se cruzan con las cuevas en ese orden."""
    place = {cave: n for n, cave in enumerate(ring)}
    chords = sorted(sorted((place[a], place[b])) for a, b in passages)
    return sum(a < c < b < d for (a, b), (c, d) in combinations(chords, 2))


def untangled(
    shown: list[Cave], passages: list[tuple[Cave, Cave]]
) -> list[Cave]:
    """Un orden con pocos cruces: intercambia cuevas mientras eso ayude."""
    inner = [cave for cave in shown if cave not in (START, END)]
    half = (len(inner) + 1) // 2
    ring = [START, *inner[:half], END, *inner[half:]]
    free = [n for n, cave in enumerate(ring) if cave in inner]
    best, before = crossings(ring, passages), -1
    while best != before:
        before = best
        for i, j in combinations(free, 2):
            trial = list(ring)
            trial[i], trial[j] = ring[j], ring[i]
            if (score := crossings(trial, passages)) < best:
                ring, best = trial, score
    return ring


class Chart:
    """Un plano con cada cueva ya en su sitio."""

    def __init__(self, caves: Caves) -> None:
        shown = nearest(caves)
        self.passages = [
            (a, b) for a, b in combinations(shown, 2) if b in caves[a]
        ]
        ring = untangled(shown, self.passages)
        angles = [2 * pi * n / len(ring) for n in range(len(ring))]
        self.places = {
            cave: (round(-cos(angle), 3), round(sin(angle), 3))
            for cave, angle in zip(ring, angles, strict=True)
        }
        self.aspect = 1.25 if len(ring) > ROOMY else 1.9
        cut = len(shown) < len(caves)
        self.note = f"Se ven {len(shown)} de las {len(caves)} cuevas" * cut

    def draw(self, route: Sequence[Cave] = (), title: str = "") -> Plot:
        """El plano con ese recorrido encima."""
        at = self.places
        steps = dict.fromkeys(pairwise(route))
        marks: list[Mark] = [
            self._link(a, b, "muted" if route else "plain")
            for a, b in self.passages
            if (a, b) not in steps and (b, a) not in steps
        ]
        for a, b in steps:
            if a in at and b in at:
                link = self._link(a, b, "c2")
                apart = 0.05 if (b, a) in steps else 0  # La ida y la vuelta.
                marks.append(link._replace(arrow=True, bend=link.bend + apart))
        marks += [Point(*at[cave], *_look(cave, route)) for cave in at]
        return Plot(
            Axis(-1.1, 1.1, ticks=()),
            Axis(-1.02, 1.02, ticks=()),
            marks,
            LEGEND if route else LEGEND[:2],
            title or self.note,
            aspect=self.aspect,
        )

    def _link(self, a: Cave, b: Cave, role: Role) -> Link:
        """Un pasadizo, combado hacia dentro si fuera a rozar otra cueva."""
        ring, bend = list(self.places), 0.0
        if len(ring) > ROOMY:
            ahead = (ring.index(b) - ring.index(a)) % len(ring)
            bend = BENDS.get(len(ring) - ahead, 0) - BENDS.get(ahead, 0)
        return Link(*self.places[a], *self.places[b], role, bend=bend)


def _look(cave: Cave, route: Sequence[Cave]) -> tuple[Role, str]:
    is_small = cave.islower() and cave not in (START, END)
    label = short(cave) + "×" * (route.count(cave) if is_small else 0)
    if route and cave == route[-1]:
        return "active", label
    if is_small:
        return "muted" if cave in route else "soft", label
    return "strong" if cave.isupper() else "ink", label
