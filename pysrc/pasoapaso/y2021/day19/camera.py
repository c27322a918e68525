"""Cómo se dibuja el espacio en un plano: proyección, cajas y giros a medias."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import acos, cos, hypot, radians, sin
from typing import NamedTuple

from pasoapaso.scenes import Axis, Key, Mark, Path, Plot, Role
from pasoapaso.y2021.day19.geometry import Rotation

Spot = Sequence[float]  # Un punto del espacio, ya sin coordenadas enteras.
Flat = tuple[float, float]

TILT = radians(22)
CANVAS = 1000  # El lado mayor del dibujo: así bastan coordenadas enteras.


def project(spot: Spot, angle: float) -> Flat:
    """El punto, visto desde un poco más arriba y con z en vertical."""
    (x, y, z), yaw = spot, radians(angle)
    depth = x * sin(yaw) + y * cos(yaw)
    return x * cos(yaw) - y * sin(yaw), z * cos(TILT) + depth * sin(TILT)


class Camera(NamedTuple):
    """Un encuadre fijo."""

    angle: float
    centre: Flat
    half: Flat

    def at(self, spot: Spot) -> Flat:
        """Dónde cae el punto en el dibujo."""
        (x, y), scale = project(spot, self.angle), CANVAS / 2 / max(self.half)
        cx, cy = self.centre
        return round((x - cx) * scale), round((y - cy) * scale)

    def dots(self, spots: Iterable[Spot], role: Role) -> Path:
        """Una nube de puntos."""
        return Path([self.at(spot) for spot in spots], role, dotted=True)

    def line(self, spots: Iterable[Spot], role: Role) -> Path:
        """Una línea quebrada."""
        return Path([self.at(spot) for spot in spots], role)

    def cage(self, vertices: Sequence[Spot], role: Role) -> list[Mark]:
        """Las doce aristas de una caja, con los vértices como en `corners`."""
        return [
            self.line([vertices[a], vertices[b]], role)
            for a, b in combinations(range(8), 2)
            if (a ^ b).bit_count() == 1
        ]

    def plot(
        self,
        marks: Sequence[Mark],
        legend: Sequence[Key] = (),
        title: str = "",
        aspect: float = 1.25,
    ) -> Plot:
        """Las marcas, sin ejes: la caja ya dice hacia dónde va cada uno."""
        x, y = (round(CANVAS / 2 * h / max(self.half)) + 1 for h in self.half)
        across, up = Axis(-x, x, ticks=()), Axis(-y, y, ticks=())
        return Plot(across, up, marks, legend, title, True, aspect)


def framing(spots: Sequence[Spot], *angles: float) -> Camera:
    """La cámara en la que caben los puntos, desde cualquiera de los ángulos."""
    flats = [project(spot, angle) for angle in angles for spot in spots]
    (left, right), (low, high) = (
        (min(values), max(values)) for values in zip(*flats, strict=True)
    )
    half = max(right - left, 1) / 2, max(high - low, 1) / 2
    return Camera(angles[0], ((left + right) / 2, (low + high) / 2), half)


def corners(spots: Iterable[Spot]) -> list[Spot]:
    """Los ocho vértices de la menor caja que contiene los puntos."""
    ends = [(min(values), max(values)) for values in zip(*spots, strict=True)]
    return list(product(*ends))


def shifted(spot: Spot, by: Spot, times: float = 1) -> Spot:
    """El punto, tras avanzar `times` veces la flecha `by`."""
    return [a + times * b for a, b in zip(spot, by, strict=True)]


def partway(spots: Sequence[Spot], rotation: Rotation, t: float) -> list[Spot]:
    """Los puntos tras una fracción `t` del giro, alrededor de su eje."""
    i, j, k = rotation
    trace = i[0] + j[1] + k[2]
    axis: Spot = j[2] - k[1], k[0] - i[2], i[1] - j[0]
    if not any(axis):
        # Media vuelta, o ninguna: un vector más su imagen cae sobre el eje.
        sums = map(shifted, rotation, [(1, 0, 0), (0, 1, 0), (0, 0, 1)])
        axis = next(each for each in sums if any(each))
    a, b, c = (value / hypot(*axis) for value in axis)
    angle = t * acos((trace - 1) / 2)
    same, side = cos(angle), sin(angle)
    turned: list[Spot] = []
    for x, y, z in spots:  # La fórmula de Rodrigues.
        along = (a * x + b * y + c * z) * (1 - same)
        turned.append(
            (
                x * same + (b * z - c * y) * side + a * along,
                y * same + (c * x - a * z) * side + b * along,
                z * same + (a * y - b * x) * side + c * along,
            )
        )
    return turned
