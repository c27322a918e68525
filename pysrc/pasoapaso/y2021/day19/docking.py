"""Un escáner que gira y se acerca hasta encajar, de cerca y en el mapa."""

from collections.abc import Sequence
from typing import NamedTuple

from pasoapaso.scenes import Key, Label, Mark, Plot, Point
from pasoapaso.y2021.day19.camera import (
    Camera,
    Spot,
    corners,
    partway,
    shifted,
)
from pasoapaso.y2021.day19.geometry import ORIGIN, Cloud, minus
from pasoapaso.y2021.day19.solution import Placement

ANGLE = 28
# La flecha horizontal que apunta a la derecha de la cámara.
RIGHT = 0.883, -0.469, 0
MOST_DOTS = 1200
CLOSE_KEYS = [
    Key("Ya colocado", "strong"),
    Key("El que llega", "c2"),
    Key("La misma baliza", "ink"),
]
MAP_KEYS = [Key("Balizas", "plain"), Key("Escáneres y encajes", "strong")]


class Moment(NamedTuple):
    """Qué fracción del giro lleva hecha el escáner, y cuál del camino."""

    turned: float
    moved: float


MOMENTS = [
    Moment(0, 0),
    Moment(1 / 3, 0),
    Moment(2 / 3, 0),
    Moment(1, 0),
    Moment(1, 0.55),
    Moment(1, 1),
]


def sample(cloud: Cloud) -> Cloud:
    """La nube o, si es enorme, una muestra."""
    return cloud[:: len(cloud) // MOST_DOTS + 1]


def cube(cloud: Cloud) -> list[Spot]:
    """El cubo con centro en el escáner que contiene todo lo que ve."""
    reach = max(abs(value) for beacon in cloud for value in beacon) or 1
    return corners([(-reach,) * 3, (reach,) * 3])


class Docking(NamedTuple):
    """Un encaje, visto con el escáner ya colocado en el origen."""

    anchor: Placement
    new: Placement
    own: Cloud  # Lo que ve el que llega, aún sin girar.

    @property
    def fixed(self) -> Cloud:
        """Las balizas del colocado."""
        origin = self.anchor.pose.position
        return [minus(beacon, origin) for beacon in self.anchor.beacons]

    def carry(self, spots: Sequence[Spot], moment: Moment) -> list[Spot]:
        """Dónde están, en ese momento, unos puntos del que llega."""
        gap = cube(self.fixed)[7][0] + cube(self.own)[7][0]
        start = shifted(ORIGIN, RIGHT, 1.6 * gap)
        goal = minus(self.new.pose.position, self.anchor.pose.position)
        centre = shifted(start, shifted(goal, start, -1), moment.moved)
        turned = partway(spots, self.new.pose.rotation, moment.turned)
        return [shifted(spot, centre) for spot in turned]

    def extent(self) -> list[Spot]:
        """Los vértices por los que pasan los dos cubos."""
        box = cube(self.own)
        moving = [spot for when in MOMENTS for spot in self.carry(box, when)]
        return cube(self.fixed) + moving

    def draw(self, camera: Camera, moment: Moment) -> Plot:
        """Los dos escáneres, con cada baliza común unida a su gemela."""
        fixed = self.fixed
        centre, *spots = self.carry(
            [ORIGIN, *cube(self.own), *self.own], moment
        )
        box, loose = spots[:8], spots[8:]
        twins = dict(zip(self.anchor.beacons, fixed, strict=True))
        pairs = [
            (twins[beacon], spot)
            for beacon, spot in zip(self.new.beacons, loose, strict=True)
            if beacon in twins
        ]
        marks = camera.cage(cube(fixed), "soft") + camera.cage(box, "pending")
        marks += [camera.line(pair, "muted") for pair in pairs]
        marks += [
            camera.dots(fixed, "strong"),
            camera.dots(loose, "c2"),
            camera.dots([spot for pair in pairs for spot in pair], "ink"),
            Point(*camera.at(ORIGIN), "strong", str(self.anchor.scanner)),
            Point(*camera.at(centre), "c2", str(self.new.scanner)),
        ]
        return camera.plot(marks, CLOSE_KEYS, "De cerca")


def alone(camera: Camera, first: Cloud) -> Plot:
    """El primer escáner, que no tiene con quién encajar."""
    marks = camera.cage(cube(first), "soft")
    marks += [
        camera.dots(first, "strong"),
        Point(*camera.at(ORIGIN), "strong", "0"),
    ]
    return camera.plot(marks, CLOSE_KEYS, "De cerca")


def floor(camera: Camera, box: Sequence[Spot]) -> list[Mark]:
    """El suelo de la caja y una arista vertical, con el nombre de cada eje."""
    marks: list[Mark] = [
        camera.line([box[at] for at in (0, 2, 6, 4, 0)], "muted"),
        camera.line([box[2], box[3]], "muted"),
    ]
    middles = [(box[0], box[4]), (box[0], box[2]), (box[2], box[3])]
    for name, (a, b) in zip("xyz", middles, strict=True):
        middle = shifted(a, shifted(b, a, -1), 0.5)
        marks.append(Label(*camera.at(middle), name))
    return marks


def skeleton(camera: Camera, placed: Sequence[Placement]) -> list[Mark]:
    """Cada escáner, unido a aquel con el que encajó."""
    where = {each.scanner: each.pose.position for each in placed}
    marks: list[Mark] = [
        camera.line([where[each.anchor], each.pose.position], "strong")
        for each in placed[1:MOST_DOTS]
    ]
    return [*marks, camera.dots(sample(list(where.values())), "strong")]


def overview(
    camera: Camera, box: Sequence[Spot], placed: Sequence[Placement]
) -> list[Mark]:
    """El mapa que forman esos escáneres."""
    beacons = list(dict.fromkeys(b for each in placed for b in each.beacons))
    return [
        *floor(camera, box),
        camera.dots(sample(beacons), "plain"),
        *skeleton(camera, placed),
    ]
