"""El mapa se calienta segmento a segmento."""

from functools import partial

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Mark,
    framed,
    thin,
    unlisted,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day05.charts import blank
from pasoapaso.y2021.day05.figures import compass, flat
from pasoapaso.y2021.day05.panels import (
    Numbered,
    View,
    diagram,
    ruled,
    why,
    written,
)
from pasoapaso.y2021.day05.program import walk
from pasoapaso.y2021.day05.solution import Segment, cells, measure, stamp

__all__ = ["compass", "flat", "magnified", "part1", "part2"]

HEAT = [
    Key("", "empty", "."),
    Key("Un segmento", "soft", "1"),
    Key("Dos", "strong", "2"),
    Key("Tres", "active", "3"),
    Key("Más", "bad", "+"),
]
CLAMP = bytes(min(times, len(HEAT) - 1) for times in range(256))
MOST_SIDE = 334  # Las casillas de lado del mapa dibujado.
LENS_COLUMNS, LENS_ROWS = 23, 5
MOST_FRAMES = 130


def part1(segments: list[Segment]) -> Frames:
    """Solo los horizontales y los verticales."""
    numbered = enumerate(segments, start=1)
    return _heating([(line, s) for line, s in numbered if s.is_straight])


def part2(segments: list[Segment]) -> Frames:
    """Todos los segmentos."""
    return _heating(list(enumerate(segments, start=1)))


class Heat:
    """El mapa de la solución, y una copia reducida que quepa en pantalla."""

    def __init__(self, segments: list[Segment]) -> None:
        self.width, self.height = measure(segments)
        self.chart = blank(self.width * self.height)
        block = -(-max(self.width, self.height) // MOST_SIDE)
        columns, rows = -(-self.width // block), -(-self.height // block)
        self.whole = View(0, 0, columns, rows, block)
        self.overview = bytearray(columns * rows)
        self.total = self.peak = 0
        self.hottest = 0, 0  # Por ahí pasan `peak` segmentos.

    def add(self, segment: Segment) -> int:
        """Traza el segmento y dice cuántos cruces estrena."""
        where = cells(segment, self.width)
        stamp(self.chart, where)
        counts, overview = self.chart[where], self.overview
        _, _, columns, _, block = self.whole
        places = range(where.start, where.stop, where.step)
        for place, times in zip(places, counts, strict=True):
            y, x = divmod(place, self.width)
            # Con el máximo de cada cuadro, ningún cruce se pierde al reducir.
            at = y // block * columns + x // block
            if times > overview[at]:
                overview[at] = times
                if times > self.peak:
                    self.peak, self.hottest = times, (x, y)
        self.total += counts.count(2)
        return counts.count(2)

    def crop(self, view: View) -> bytes:
        """Las casillas de ese trozo del mapa."""
        corner = view.top * self.width + view.left
        starts = range(corner, corner + view.height * self.width, self.width)
        return b"".join(self.chart[at : at + view.width] for at in starts)


def magnified(segments: list[Segment]) -> Frames:
    """El mapa terminado, con una lupa sobre su casilla más pisada."""
    numbered, heat = list(enumerate(segments, start=1)), Heat(segments)
    for segment in segments:
        heat.add(segment)
    x, y = heat.hottest
    columns = window(heat.width, x, LENS_COLUMNS)
    rows = window(heat.height, y, LENS_ROWS)
    lens = View(columns.start, rows.start, len(columns), len(rows))
    whole = _map(heat.whole, bytes(heat.overview), numbered, len(segments))
    close_up = _map(lens, heat.crop(lens), numbered, len(segments))
    yield Frame(
        f"{count(len(segments), 'segmento')} y {count(heat.total, 'cruce')}.",
        [
            whole._replace(marks=_spotlight(heat, "Lupa")),
            close_up._replace(title="Con lupa", legend=unlisted(HEAT)),
        ],
        state=partial(diagram, segments, len(segments)),
    )


def _heating(numbered: list[Numbered]) -> Frames:
    segments = [segment for _, segment in numbered]
    steps = sum(segment.steps for segment in segments)
    afford("Dibujar este mapa", operations=6 * steps)
    heat = Heat(segments)
    latest = f"{count(len(segments), 'segmento')} por trazar. "
    shown = {done for done, _ in thin(range(len(segments) + 1), MOST_FRAMES)}
    for done in range(len(segments) + 1):
        marks: list[Mark] = []
        is_last = done == len(segments)
        if done:
            line, segment = numbered[done - 1]
            fresh = count(heat.add(segment), "cruce nuevo", "cruces nuevos")
            latest = f"Línea {number(line)}, {written(segment)}: {fresh}. "
            marks = _pointer(heat.whole, segment)
        if done not in shown:
            continue
        if is_last and heat.peak > 1 and not heat.whole.is_close:
            times = count(heat.peak, "segmento") + " o más" * (heat.peak == 255)
            latest = f"El récord: {times} en {heat.hottest}. "
            marks = _spotlight(heat, times)
        grid = _map(heat.whole, bytes(heat.overview), numbered, done)
        yield Frame(
            f"{latest}Total: {count(heat.total, 'cruce')}.",
            [grid._replace(marks=marks)],
            stats={"Segmentos": done, "Cruces": heat.total},
            step=done,
            answer=heat.total if is_last else None,
            state=partial(diagram, segments, done),
        )


def _map(
    view: View, counts: bytes, numbered: list[Numbered], done: int
) -> Grid:
    explain = partial(why, view, numbered, done)
    grid = Grid(view.width, counts.translate(CLAMP), HEAT, explain=explain)
    if view.block > 1:
        side = number(view.block)
        title = f"Cada punto: la más pisada de {side} × {side} casillas"
        return grid._replace(title=title)
    if not view.is_close:
        return grid
    # Un byte no cuenta más allá de 255.
    labels = ["255+" if times == 255 else str(times or "") for times in counts]
    return ruled(grid._replace(labels=labels), view.left, view.top)


def _pointer(view: View, segment: Segment) -> list[Mark]:
    """El último segmento: de cerca, sin tapar sus cifras."""
    if not view.is_close:
        return [view.trace(segment, "ink")]
    return [framed(x, y, 0.45) for x, y in walk(segment)]


def _spotlight(heat: Heat, text: str) -> list[Mark]:
    """Un marco en torno a la casilla más pisada, rotulado hacia el centro."""
    x, y = heat.whole.at(*heat.hottest)
    # Ceñido, el marco taparía lo que señala.
    air = max(max(heat.whole.width, heat.whole.height) / 50, 0.5)
    label = Label(x - air, y, text, "left")
    if 2 * x < heat.whole.width:
        label = Label(x + air, y, text, "right")
    return [framed(x, y, air), label]
