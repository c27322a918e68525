"""Con las filas del mapa puestas en hilera, cada segmento es una rebanada.

Sus casillas quedan a saltos iguales, sea cual sea su dirección, y Python les
suma uno a todas de una vez, sin un bucle nuestro.
"""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.y2021.day05.charts import Chart, blank


class Segment(NamedTuple):
    """Un segmento, por sus dos extremos, que le pertenecen."""

    x1: int
    y1: int
    x2: int
    y2: int

    @property
    def steps(self) -> int:
        """Los pasos de un extremo al otro: uno menos que sus casillas."""
        return max(abs(self.x2 - self.x1), abs(self.y2 - self.y1))

    @property
    def is_straight(self) -> bool:
        """Si es horizontal o vertical."""
        return self.x1 == self.x2 or self.y1 == self.y2


def parse(text: str) -> list[Segment]:
    """Un segmento por línea: horizontal, vertical o a 45 grados."""
    segments = []
    for line in parsing.lines(text):
        ends = line.fields(
            r"(\d+),(\d+) *-> *(\d+),(\d+)", "un segmento como «3,1 -> 3,8»"
        )
        x1, y1, x2, y2 = segment = Segment(*map(int, ends))
        if not segment.is_straight and abs(x2 - x1) != abs(y2 - y1):
            raise line.error(
                "este segmento no es horizontal ni vertical, ni va a 45 "
                "grados. ¿Se ha cortado la línea al copiarla?"
            )
        segments.append(segment)
    return segments


def measure(segments: list[Segment]) -> tuple[int, int]:
    """El ancho y el alto de un mapa en el que caben todos."""
    width = 1 + max((max(s.x1, s.x2) for s in segments), default=0)
    height = 1 + max((max(s.y1, s.y2) for s in segments), default=0)
    return width, height


def cells(segment: Segment, width: int) -> slice:
    """Las casillas del segmento, si (x, y) está en `y * width + x`."""
    x1, y1, x2, y2 = segment
    first, last = sorted([y1 * width + x1, y2 * width + x2])
    stride = (last - first) // segment.steps if segment.steps else 1
    return slice(first, last + 1, stride)


# En el lugar n, el byte n + 1. El 255 se queda como está: no cabe más.
PLUS_ONE = bytes([*range(1, 256), 255])


def stamp(chart: Chart, where: slice) -> None:
    """Suma uno a esas casillas del mapa."""
    chart[where] = chart[where].translate(PLUS_ONE)


def crossings(segments: list[Segment]) -> int:
    """Por cuántas casillas pasan dos segmentos o más."""
    width, height = measure(segments)
    chart, total = blank(width * height), 0
    for segment in segments:
        where = cells(segment, width)
        stamp(chart, where)
        total += chart[where].count(2)
    return total


def part1(segments: list[Segment]) -> int:
    """Los cruces, sin contar con las diagonales."""
    return crossings([segment for segment in segments if segment.is_straight])


def part2(segments: list[Segment]) -> int:
    """Los cruces de todos los segmentos."""
    return crossings(segments)
