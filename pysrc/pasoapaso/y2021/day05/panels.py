"""Un trozo del mapa, de cerca o de lejos, y qué segmentos pasan por él."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import Explanation, Grid, Link, Role, titled
from pasoapaso.spanish import count, first_few, number
from pasoapaso.y2021.day05.program import Place, sign, walk
from pasoapaso.y2021.day05.solution import Segment

Numbered = tuple[int, Segment]  # Con su línea de la entrada.

MOST_LABELLED = 25  # Las columnas en las que aún cabe una cifra.
MOST_NAMED = 5
MOST_TRACED = 12
MOST_WRITTEN = 4_000_000  # Las casillas de un diagrama copiado.


class View(NamedTuple):
    """Una cuadrícula cuyas casillas resumen `block` × `block` del mapa."""

    left: int
    top: int
    width: int
    height: int
    block: int = 1

    @property
    def is_close(self) -> bool:
        """Si se ve cada casilla con su cifra."""
        return max(self.width, self.height) <= MOST_LABELLED

    def at(self, x: float, y: float) -> tuple[float, float]:
        """Dónde se dibuja ese lugar del mapa."""
        return (
            (x - self.left + 0.5) / self.block - 0.5,
            (y - self.top + 0.5) / self.block - 0.5,
        )

    def trace(self, segment: Segment, role: Role) -> Link:
        """El segmento, como una raya."""
        x1, y1, x2, y2 = segment
        return Link(*self.at(x1, y1), *self.at(x2, y2), role)


def ruled(grid: Grid, left: int = 0, top: int = 0) -> Grid:
    """La cuadrícula, con sus columnas y sus filas numeradas."""
    return grid._replace(
        columns=[str(left + x) for x in range(grid.width)],
        rows=[str(top + y) for y in range(grid.height)],
    )


def written(segment: Segment) -> str:
    """El segmento, para nombrarlo en una frase."""
    x1, y1, x2, y2 = segment
    return f"de {x1, y1} a {x2, y2}"


def within(segment: Segment, columns: range, rows: range) -> Iterator[Place]:
    """Las casillas del segmento que caen en ese rectángulo."""
    x, y, end_x, end_y = segment
    dx, dy = sign(end_x - x), sign(end_y - y)
    first, last = 0, segment.steps
    for start, step, band in (x, dx, columns), (y, dy, rows):
        if step:
            ends = [(edge - start) * step for edge in (band[0], band[-1])]
            first, last = max(first, min(ends)), min(last, max(ends))
        elif start not in band:
            return
    for done in range(first, last + 1):
        yield x + done * dx, y + done * dy


def why(
    view: View, segments: Sequence[Numbered], done: int, column: int, row: int
) -> Explanation:
    """Cuáles de los `done` primeros pasan por ahí; de lejos, por lo peor."""
    x, y = view.left + column * view.block, view.top + row * view.block
    area = range(x, x + view.block), range(y, y + view.block)
    drawn = segments[:done]
    visits = Counter(p for _, s in drawn for p in within(s, *area))
    if not visits:
        return Explanation(f"Por {x, y} no pasa ningún segmento.")
    x, y = max(visits, key=visits.__getitem__)
    spot = range(x, x + 1), range(y, y + 1)
    through = [(line, s) for line, s in drawn if any(within(s, *spot))]
    text = _verdict((x, y), [line for line, _ in through])
    if view.block > 1:
        text += " Es la casilla más pisada de ese cuadro."
    traced = [segment for _, segment in through[:MOST_TRACED]]
    if not view.is_close:
        return Explanation(text, marks=[view.trace(s, "ink") for s in traced])
    columns = range(view.left, view.left + view.width)
    rows = range(view.top, view.top + view.height)
    places = {p for segment in traced for p in within(segment, columns, rows)}
    return Explanation(
        text, [(x - view.left, y - view.top, "c1") for x, y in sorted(places)]
    )


def _verdict(place: Place, lines: list[int]) -> str:
    if len(lines) == 1:
        return (
            f"Por {place} solo pasa el segmento de la línea "
            f"{number(lines[0])}: no cuenta."
        )
    names = first_few([number(line) for line in lines], MOST_NAMED)
    return (
        f"Por {place} pasan {count(len(lines), 'segmento')}, los de las líneas "
        f"{names}: cuenta como un cruce."
    )


def diagram(segments: Sequence[Segment], done: int) -> str:
    """El mapa entero, desde (0, 0), con los `done` primeros segmentos."""
    drawn = segments[:done]
    afford("Escribir este mapa", memory=250 * sum(s.steps for s in drawn))
    visits = Counter(place for segment in drawn for place in walk(segment))
    width = 1 + max((max(s.x1, s.x2) for s in segments), default=0)
    height = 1 + max((max(s.y1, s.y2) for s in segments), default=0)
    # El diagrama solo tiene sitio para una cifra por casilla.
    if width * height > MOST_WRITTEN or max(visits.values(), default=0) > 9:
        lines = (f"{x},{y} {n}" for (x, y), n in sorted(visits.items()))
        return titled("Cada casilla pisada (x,y) y sus segmentos", lines)
    rows = [bytearray(b"." * width) for _ in range(height)]
    for (x, y), times in visits.items():
        rows[y][x] = ord("0") + times
    return b"\n".join(rows).decode()
