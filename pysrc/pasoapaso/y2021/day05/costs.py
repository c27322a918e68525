"""Lo que cuesta trazar los segmentos."""

from pasoapaso.limits import afford
from pasoapaso.spanish import number
from pasoapaso.y2021.day05.charts import MOST_CELLS
from pasoapaso.y2021.day05.solution import Segment, measure

SMALL_SIDE = 2000


def part1(segments: list[Segment]) -> None:
    """Las diagonales no se trazan."""
    if max(map(max, segments)) > SMALL_SIDE:
        part2([segment for segment in segments if segment.is_straight])


def part2(segments: list[Segment]) -> None:
    """En un mapa pequeño cabe todo; en uno enorme, se guarda cada pisada."""
    if max(map(max, segments), default=0) <= SMALL_SIDE:
        return
    width, height = measure(segments)
    steps = sum(segment.steps + 1 for segment in segments)
    work = f"Un mapa de {number(width)} × {number(height)} casillas"
    if width * height <= MOST_CELLS:
        afford(work, operations=steps // 10)
    else:
        afford(work, memory=100 * steps)
