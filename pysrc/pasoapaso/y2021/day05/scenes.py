"""El mapa se calienta segmento a segmento, con una lupa en su peor cruce."""

from functools import partial

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Mark,
    Rect,
    thin,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day05.figures import compass, flat
from pasoapaso.y2021.day05.naive import walk
from pasoapaso.y2021.day05.solution import Segment, cells, measure, stamp
from pasoapaso.y2021.day05.views import (
    Numbered,
    View,
    ruled,
    why,
    written,
)

__all__ = ["compass", "flat", "part1", "part2"]

HEAT = [
    Key("", "empty", "."),
    Key("Un segmento", "soft", "1"),
    Key("Dos", "strong", "2"),
    Key("Tres", "active", "3"),
    Key("Más", "bad", "+"),
]
CLAMP = bytes(min(times, len(HEAT) - 1) for times in range(256))
LARGEST = 334  # Las casillas de lado del mapa dibujado.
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
        self.chart = bytearray(self.width * self.height)
        block = -(-max(self.width, self.height) // LARGEST)
        columns, rows = -(-self.width // block), -(-self.height // block)
        self.whole = View(0, 0, columns, rows, block)
        self.overview = bytearray(columns * rows)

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
        return counts.count(2)

    def crop(self, view: View) -> bytes:
        """Las casillas de ese trozo del mapa."""
        corner = view.top * self.width + view.left
        starts = range(corner, corner + view.height * self.width, self.width)
        return b"".join(self.chart[at : at + view.width] for at in starts)


def _heating(numbered: list[Numbered]) -> Frames:
    segments = [segment for _, segment in numbered]
    steps = sum(segment.steps for segment in segments)
    afford("Dibujar este mapa", operations=6 * steps)
    lens = _lens(segments)
    heat, total = Heat(segments), 0
    latest = f"{count(len(segments), 'segmento')} por trazar. "
    shown = {done for done, _ in thin(range(len(segments) + 1), MOST_FRAMES)}
    for done in range(len(segments) + 1):
        marks: list[Mark] = []
        if done:
            line, segment = numbered[done - 1]
            total += (fresh := heat.add(segment))
            latest = f"Línea {number(line)}, {written(segment)}: "
            latest += f"{count(fresh, 'cruce nuevo', 'cruces nuevos')}. "
            marks = _pointer(heat.whole, segment, done == len(segments))
        if done not in shown:
            continue
        panels = [_map(heat.whole, bytes(heat.overview), numbered, done)]
        if not heat.whole.is_close:
            marks += _frame(heat.whole, lens)
            close_up = _map(lens, heat.crop(lens), numbered, done)
            title = "Con lupa: el mayor cruce"
            panels.append(close_up._replace(title=title, legend=_unlisted()))
        panels[0] = panels[0]._replace(marks=marks)
        yield Frame(
            f"{latest}Total: {count(total, 'cruce')}.",
            panels,
            stats={"Segmentos": done, "Cruces": total},
            step=done,
            answer=total if done == len(segments) else None,
        )


def _lens(segments: list[Segment]) -> View:
    """Los alrededores de la casilla más pisada."""
    width, height = measure(segments)
    chart, peak, place = bytearray(width * height), 0, 0
    for segment in segments:
        stamp(chart, where := cells(segment, width))
        if (most := max(chart[where])) > peak:
            peak, place = most, where.start
            place += where.step * chart[where].index(most)
    columns = window(width, place % width, LENS_COLUMNS)
    rows = window(height, place // width, LENS_ROWS)
    return View(columns.start, rows.start, len(columns), len(rows))


def _map(
    view: View, counts: bytes, numbered: list[Numbered], done: int
) -> Grid:
    explain = partial(why, view, numbered, done)
    grid = Grid(view.width, counts.translate(CLAMP), HEAT, explain=explain)
    if view.block > 1:
        side = number(view.block)
        title = f"El máximo de cada {side} × {side} casillas"
        return grid._replace(title=title)
    if not view.is_close:
        return grid
    # Un byte no cuenta más allá de 255.
    labels = ["255+" if times == 255 else str(times or "") for times in counts]
    return ruled(grid._replace(labels=labels), view.left, view.top)


def _unlisted() -> list[Key]:
    return [key._replace(label="") for key in HEAT]


def _pointer(view: View, segment: Segment, is_last: bool) -> list[Mark]:
    """El último segmento: de cerca, sin tapar sus cifras."""
    if not view.is_close:
        return [] if is_last else [view.trace(segment, "ink")]
    return [
        Rect(x - 0.45, y - 0.45, x + 0.45, y + 0.45, "ink", outline=True)
        for x, y in walk(segment)
    ]


def _frame(whole: View, lens: View) -> list[Mark]:
    """Dónde está puesta la lupa."""
    # Ceñido, el marco taparía lo que señala.
    air = max(whole.width * whole.block / 80, 0.5)
    left, top = whole.at(lens.left - air, lens.top - air)
    right, bottom = whole.at(
        lens.left + lens.width - 1 + air, lens.top + lens.height - 1 + air
    )
    return [
        Rect(left, top, right, bottom, "ink", outline=True),
        Label(left, (top + bottom) / 2, "Lupa", "left"),
    ]
