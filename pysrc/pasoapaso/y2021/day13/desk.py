"""La hoja sobre una mesa, vista por una cámara que se acerca al doblarla.

La mesa es una cuadrícula vacía de tamaño fijo, para que se pueda tocar. El
papel y sus puntos son marcas que van encima.
"""

from collections.abc import Iterable
from math import cos, pi, sin
from typing import NamedTuple

from pasoapaso.scenes import Label, Link, Mark, Path, Rect, Role
from pasoapaso.y2021.day13.solution import Crease, Dot, Dots

Spot = tuple[float, float]

WIDTH, HEIGHT = 160, 116
FILL = 0.88  # Cuánta mesa ocupa el papel: la solapa necesita aire.
PERSPECTIVE = 0.13  # Cuánto crece el borde de la solapa al levantarse.
STRIPS = 12
MOST_SQUARES = 260


class Box(NamedTuple):
    """Un rectángulo de papel, por sus casillas extremas."""

    low: Dot
    high: Dot

    def folded(self, crease: Crease) -> "Box":
        """Lo que ocupa tras doblarlo."""
        axis, at, _ = crease
        if at > self.high[axis]:
            return self
        start = min(self.low[axis], 2 * at - self.high[axis])
        return Box(moved(self.low, axis, start), moved(self.high, axis, at - 1))

    def side(self, axis: int) -> int:
        """Cuántas casillas mide en ese eje."""
        return self.high[axis] - self.low[axis] + 1


def moved(dot: Dot, axis: int, value: int) -> Dot:
    """El punto, con otro valor en esa coordenada."""
    return (dot[0], value) if axis else (value, dot[1])


class Camera(NamedTuple):
    """Qué punto del papel cae en el centro de la mesa, y cuánto ancho se ve."""

    x: float
    y: float
    span: float

    @classmethod
    def framing(cls, box: Box) -> "Camera":
        """La que encuadra ese rectángulo."""
        (left, top), (right, bottom) = box
        span = max(box.side(0), box.side(1) * WIDTH / HEIGHT) / FILL
        return cls((left + right) / 2, (top + bottom) / 2, span)

    def towards(self, other: "Camera", share: float) -> "Camera":
        """La cámara a medio camino de otra; arranca y frena con suavidad."""
        eased = (1 - cos(pi * share)) / 2
        pairs = zip(self, other, strict=True)
        return Camera(*(a * (1 - eased) + b * eased for a, b in pairs))

    def at(self, spot: Spot) -> Spot:
        """En qué lugar de la mesa se ve un lugar del papel."""
        scale = WIDTH / self.span
        return (
            round((spot[0] - self.x) * scale + (WIDTH - 1) / 2, 1),
            round((spot[1] - self.y) * scale + (HEIGHT - 1) / 2, 1),
        )


class Flap(NamedTuple):
    """La parte del papel que gira: con `turn` en 1, ya ha caído."""

    box: Box  # El papel entero, antes de doblarlo.
    crease: Crease
    turn: float

    def lift(self, spot: Spot) -> Spot:
        """Dónde se ve, desde arriba, ese lugar del papel."""
        axis, at, _ = self.crease
        if (reach := spot[axis] - at) <= 0:
            return spot
        angle = pi * self.turn
        rise = sin(angle) * reach / (self.box.high[axis] - at + 0.5)
        middle = (self.box.low[1 - axis] + self.box.high[1 - axis]) / 2
        along = at + reach * cos(angle)
        across = middle + (spot[1 - axis] - middle) * (1 + PERSPECTIVE * rise)
        return (across, along) if axis else (along, across)

    def edge(self, share: float) -> tuple[Spot, Spot]:
        """Una raya que la cruza: con 0, el pliegue; con 1, el borde libre."""
        axis, at, _ = self.crease
        along = at + share * (self.box.high[axis] - at + 0.5)
        a, b = self.box.low[1 - axis] - 0.5, self.box.high[1 - axis] + 0.5
        if axis:
            return self.lift((a, along)), self.lift((b, along))
        return self.lift((along, a)), self.lift((along, b))


def paper(camera: Camera, box: Box) -> Mark:
    """El papel, plano sobre la mesa."""
    (left, top), (right, bottom) = box
    corner = camera.at((left - 0.5, top - 0.5))
    return Rect(*corner, *camera.at((right + 0.5, bottom + 0.5)), "soft")


def turning(camera: Camera, flap: Flap) -> list[Mark]:
    """El papel con su solapa en el aire, y el pliegue rotulado."""
    axis, at, _ = flap.crease
    if at > flap.box.high[axis]:
        return [paper(camera, flap.box)]
    edges = [
        [camera.at(end) for end in flap.edge(strip / STRIPS)]
        for strip in range(STRIPS + 1)
    ]
    hinge, rim = edges[0], edges[-1]
    return [
        paper(camera, Box(flap.box.low, moved(flap.box.high, axis, at))),
        # No hay marca para un trapecio: se rellena a tiras.
        *(
            Rect(*edges[n][0], *edges[n + 1][1], "pending")
            for n in range(STRIPS)
        ),
        Path([hinge[0], *rim, hinge[1]], "active"),
        Link(*hinge[0], *hinge[1], "ink"),
        Label(*hinge[0], str(flap.crease), "left" if axis else "above"),
    ]


def is_close(camera: Camera, dots: Dots) -> bool:
    """Si ya se distinguen las casillas, y los puntos pueden llenarlas."""
    return camera.span < 0.8 * WIDTH and len(dots) <= MOST_SQUARES


def ink(
    camera: Camera, spots: Iterable[Spot], role: Role, close: bool
) -> list[Mark]:
    """Los puntos: motas de lejos, casillas de cerca."""
    if not close:
        return [Path([camera.at(spot) for spot in spots], role, dotted=True)]
    return [square(camera, spot, 0.46, role) for spot in spots]


def square(camera: Camera, spot: Spot, radius: float, role: Role) -> Rect:
    """Un cuadrado alrededor de un lugar del papel."""
    x, y = spot
    corner = camera.at((x - radius, y - radius))
    return Rect(*corner, *camera.at((x + radius, y + radius)), role)
