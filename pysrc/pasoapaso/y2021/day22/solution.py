"""Cada cubo acaba como lo deja el último paso que lo toca.

Así que un paso que enciende aporta su caja menos las de los pasos posteriores,
y una caja menos otra son, como mucho, seis cajas.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.limits import PATIENCE, Meter

LINE = "(on|off) " + ",".join(
    rf"{a}=(-?\d{{1,15}})\.\.(-?\d{{1,15}})" for a in "xyz"
)
EXPECTED = "algo como «on x=1..5,y=-2..0,z=3..3», con 15 cifras como mucho"

Interval = tuple[int, int]  # Como en `range`: el final se queda fuera.
Box = tuple[Interval, ...]  # Un intervalo por eje.


class Step(NamedTuple):
    """Una orden: encender o apagar todos los cubos de una caja."""

    line: int
    on: bool
    box: Box


def parse(text: str) -> list[Step]:
    """Los pasos, en orden."""
    steps = []
    for line in parsing.lines(text):
        verb, *ends = line.fields(LINE, EXPECTED)
        x1, x2, y1, y2, z1, z2 = map(int, ends)
        if x1 > x2 or y1 > y2 or z1 > z2:
            raise line.error("cada intervalo debe ir de menor a mayor.")
        box = (x1, x2 + 1), (y1, y2 + 1), (z1, z2 + 1)
        steps.append(Step(line.number, verb == "on", box))
    return steps


def volume(box: Box) -> int:
    """Cuántos cubos tiene la caja."""
    (x1, x2), (y1, y2), (z1, z2) = box
    return (x2 - x1) * (y2 - y1) * (z2 - z1)


def touch(a: Box, b: Box) -> bool:
    """Si las cajas comparten algún cubo: han de solaparse en los tres ejes."""
    (x1, x2), (y1, y2), (z1, z2) = a
    (u1, u2), (v1, v2), (w1, w2) = b
    return x1 < u2 and u1 < x2 and y1 < v2 and v1 < y2 and z1 < w2 and w1 < z2


def common(a: Box, b: Box) -> Box:
    """Lo que comparten dos cajas que se tocan."""
    (x1, x2), (y1, y2), (z1, z2) = a
    (u1, u2), (v1, v2), (w1, w2) = b
    return (
        (max(x1, u1), min(x2, u2)),
        (max(y1, v1), min(y2, v2)),
        (max(z1, w1), min(z2, w2)),
    )


def clip(steps: list[Step], space: Box) -> list[Step]:
    """Los pasos que tocan ese espacio, recortados a él."""
    near = [step for step in steps if touch(step.box, space)]
    return [Step(line, on, common(box, space)) for line, on, box in near]


# Un trozo de caja, con las cajas posteriores que lo tocan: sus tapas.
Zone = tuple[Box, list[Box]]


def split(zone: Zone, axis: int, cut: int) -> tuple[Zone, Zone]:
    """Lo que queda a cada lado de un corte. Si parte una tapa, va a los dos."""
    box, covers = zone
    before, (start, stop), after = box[:axis], box[axis], box[axis + 1 :]
    below = [cover for cover in covers if cover[axis][0] < cut]
    above = [cover for cover in covers if cover[axis][1] > cut]
    return (
        ((*before, (start, cut), *after), below),
        ((*before, (cut, stop), *after), above),
    )


def subtract(zone: Zone, hole: Box) -> Iterator[Zone]:
    """Las rebanadas que quedan al restar a la zona una caja que la toca."""
    for axis, (start, stop) in enumerate(hole):
        low, high = zone[0][axis]
        if low < start:
            outside, zone = split(zone, axis, start)
            yield outside
        if stop < high:
            zone, outside = split(zone, axis, stop)
            yield outside


Lineup = list[tuple[Box, int]]  # Las cajas, ordenadas, con su número de paso.


def line_up(steps: list[Step]) -> tuple[Lineup, list[int]]:
    """Las cajas por su x, y hasta qué puesto puede tocar a otras cada una."""
    # Ordenadas por x, una caja solo toca a las que empiezan antes de su final.
    order = sorted((step.box, index) for index, step in enumerate(steps))
    starts = [box[0][0] for box, _ in order]
    return order, [bisect_left(starts, box[0][1]) for box, _ in order]


def zones(steps: list[Step], order: Lineup, ends: list[int]) -> list[Zone]:
    """La caja de cada paso, con sus tapas si es de los que encienden."""
    found: list[Zone] = [(step.box, []) for step in steps]
    for at, (box, one) in enumerate(order):
        for rival, other in order[at + 1 : ends[at]]:
            if touch(box, rival) and steps[first := min(one, other)].on:
                found[first][1].append(steps[max(one, other)].box)
    return found


def carve(whole: Box, covers: list[Box]) -> Iterator[Zone]:
    """Las zonas en que se parte la caja. Las que no tienen tapas, se ven."""
    covers.sort(key=lambda cover: volume(common(cover, whole)))
    pending = [(whole, covers)]
    while pending:
        _, covers = zone = pending.pop()
        yield zone
        if covers:
            pending += subtract(zone, hole=covers.pop())


def pieces(steps: list[Step]) -> Iterator[tuple[Box, Step]]:
    """Lo que acaba encendido, en cajas sin solapes, con quién lo encendió."""
    order, ends = line_up(steps)
    crossing = 12 * sum(end - at for at, end in enumerate(ends))
    # Los cruces se cobran por adelantado: si ya son demasiados, ni empezamos.
    meter = Meter(
        "hay tantas cajas cruzadas que no acabaríamos de trocearlas.",
        budget=PATIENCE,
        usual=crossing + 400 * len(steps),
    )
    meter.spend(crossing)
    for step, zone in zip(steps, zones(steps, order, ends), strict=True):
        for box, covers in carve(*zone) if step.on else ():
            meter.spend(30 + len(covers))
            if not covers:
                yield box, step


def centre(radius: int) -> Box:
    """Los cubos con las tres coordenadas a `radius` o menos de 0."""
    return ((-radius, radius + 1),) * 3


def part1(steps: list[Step], *, radius: int = 50) -> int:
    """Los cubos encendidos cerca del origen."""
    return part2(clip(steps, centre(radius)))


def part2(steps: list[Step]) -> int:
    """Los cubos encendidos en todo el espacio."""
    return sum(volume(box) for box, _ in pieces(steps))
