"""Si hay casillas libres, alguna está en una de unas pocas rectas.

Una casilla libre resbala hacia arriba y a la izquierda hasta dar con un rombo
o con el borde de la zona. Mirar esas rectas dice también si es la única.
"""

from collections.abc import Iterator

from pasoapaso import caveats, parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number
from pasoapaso.y2022.day15 import program
from pasoapaso.y2022.day15.program import Sensor, Span, Spot, chords, is_hidden

PLACE = r"x=(-?\d{1,9}),y=(-?\d{1,9})"
LINE = f"sensor at {PLACE}: closest beacon is at {PLACE}"
EXPECTED = "«Sensor at x=3, y=5: closest beacon is at x=-1, y=7» o algo así"
MULTIPLIER = 4_000_000


def parse(text: str) -> list[Sensor]:
    """Cada sensor, con la distancia a su baliza."""
    sensors = []
    for line in parsing.lines(text):
        x, y, bx, by = map(int, line.fields(LINE, EXPECTED))
        sensors.append(Sensor(x, y, abs(x - bx) + abs(y - by), (bx, by)))
    return sensors


def part1(sensors: list[Sensor], *, row: int = 2_000_000) -> int:
    """En cuántas casillas de la fila no puede haber una baliza."""
    if not chords(sensors, row):
        caveats.warn(
            f"Ningún sensor llega a la fila {number(row)}. Puedes cambiarla "
            "con el parámetro «row»; el ejemplo del enunciado usa 10."
        )
    return program.part1(sensors, row)


def uncovered(spans: list[Span], low: int, high: int) -> Iterator[int]:
    """Los extremos de lo que unos tramos ordenados dejan libre en low…high."""
    for start, end in [*spans, (high + 1, high + 1)]:
        if low < start and low <= high:
            yield from (low, min(start - 1, high))
        low = max(low, end + 1)


def slanted(sensors: list[Sensor], u: int) -> list[Span]:
    """Las columnas que cubre cada sensor en la diagonal x + y = u."""
    return sorted(
        ((u + x - y - radius + 1) // 2, (u + x - y + radius) // 2)
        for x, y, radius, _ in sensors
        if abs(x + y - u) <= radius
    )


def hideouts(sensors: list[Sensor], limit: int) -> list[Spot]:
    """Casillas libres de la zona: ninguna, la única o, si hay más, varias."""
    mirrored = [s._replace(x=s.y, y=s.x) for s in sensors]
    found = {(x, 0) for x in uncovered(chords(sensors, 0), 0, limit)}
    found |= {(0, y) for y in uncovered(chords(mirrored, 0), 0, limit)}
    for u in {s.x + s.y + s.radius + gap for s in sensors for gap in (1, 2)}:
        xs = uncovered(slanted(sensors, u), max(0, u - limit), min(limit, u))
        found |= {(x, u - x) for x in xs}
    x, y = min(found, default=(limit, limit))
    if is_hidden(sensors, x + 1, y + 1, limit):
        found.add((x + 1, y + 1))
    return sorted(found)


def hideout(sensors: list[Sensor], limit: int) -> Spot:
    """La única casilla libre de la zona."""
    found = hideouts(sensors, limit)
    if not found:
        raise NoSolution(
            f"Los sensores cubren toda la zona, de 0 a {number(limit)}. ¿Es "
            "ese el valor del parámetro «limit» que necesitas?"
        )
    if len(found) > 1:
        raise NoSolution(
            f"Quedan varias casillas libres, como {found[0]} y {found[-1]}. O "
            "falta algún sensor, o la zona es menor: el ejemplo del enunciado "
            "usa 20 en el parámetro «limit»."
        )
    return found[0]


def part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> int:
    """La frecuencia de la baliza escondida."""
    x, y = hideout(sensors, limit)
    return MULTIPLIER * x + y
