"""Las figuras del artículo que siguen a un segmento cada vez."""

from pasoapaso.scenes import Frame, Frames, Grid, Key, Link
from pasoapaso.spanish import count, vector
from pasoapaso.y2021.day05.panels import ruled, written
from pasoapaso.y2021.day05.program import sign, walk
from pasoapaso.y2021.day05.solution import Segment, cells, measure, stamp


def compass(segments: list[Segment]) -> Frames:
    """Cada segmento, recorrido con un mismo paso de principio a fin."""
    width, height = measure(segments)
    legend = [Key("", "empty"), Key("Casilla del segmento", "pending")]
    for segment in segments:
        x1, y1, x2, y2 = segment
        dx, dy, places = sign(x2 - x1), sign(y2 - y1), list(walk(segment))
        chart = bytearray(width * height)
        stamp(chart, cells(segment, width))
        arrows = [
            Link(x, y, x + 0.8 * dx, y + 0.8 * dy, "ink", arrow=True)
            for x, y in places[:-1]
        ]
        yield Frame(
            f"{written(segment).capitalize()}: el paso es "
            f"{vector((dx, dy))}, y pisa {count(len(places), 'casilla')}.",
            [ruled(Grid(width, bytes(chart), legend, marks=arrows))],
        )


def flat(segments: list[Segment]) -> Frames:
    """Cada segmento, en el mapa y en la hilera de sus filas."""
    width, height = measure(segments)
    legend = [Key("", "empty"), Key("", "strong")]
    labels = [str(place) for place in range(width * height)]
    for segment in segments:
        chart, where = bytearray(width * height), cells(segment, width)
        stamp(chart, where)
        grid = Grid(width, bytes(chart), legend, "El mapa", labels=labels)
        row = Grid(len(chart), bytes(chart), legend, "Sus filas, en hilera")
        yield Frame(
            f"{written(segment).capitalize()}: del lugar {where.start} al "
            f"{where.stop - 1}, de {where.step} en {where.step}.",
            [
                ruled(grid),
                row._replace(columns=labels),
            ],
        )
