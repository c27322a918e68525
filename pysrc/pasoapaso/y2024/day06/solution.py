"""Cuatro tablas, una por rumbo, dicen dónde se detiene la guardia.

Una vuelta entera son cuatro consultas, y un obstáculo nuevo solo cambia un
trozo de su fila y otro de su columna.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.limits import PATIENCE, Meter


class Lab(NamedTuple):
    """El mapa con sus filas seguidas: la casilla (x, y) es `y * width + x`."""

    cells: str
    width: int

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """Un paso con cada rumbo: arriba, derecha, abajo e izquierda."""
        return -self.width, 1, self.width, -1


def parse(text: str) -> Lab:
    """El mapa, si es un rectángulo con una sola guardia."""
    lines = parsing.lines(text)
    rows = parsing.grid(lines, ".#^")
    parsing.locate(lines, "^", "la guardia")
    return Lab("".join(rows), len(rows[0]))


Tables = list[list[int]]  # Por cada rumbo, un destino para cada casilla.
OUT = -1  # Fuera del mapa: el último hueco de cada tabla, que lleva a sí mismo.


class Survey(NamedTuple):
    """Lo que pasa al andar en línea recta desde cada casilla."""

    ends: Tables  # La última casilla libre que se pisa.
    stops: Tables  # La misma, si allí se gira; OUT, si se sale.


def survey(lab: Lab) -> Survey:
    """Las tablas, que se llenan de golpe en cada trecho sin obstáculos."""
    cells, width = lab
    ends = [[OUT] * (len(cells) + 1) for _ in range(4)]
    stops = [[OUT] * (len(cells) + 1) for _ in range(4)]
    rows = [range(at, at + width) for at in range(0, len(cells), width)]
    columns = [range(at, len(cells), width) for at in range(width)]
    for lines, forth, back in (rows, 1, 3), (columns, 2, 0):
        for line in lines:
            first, step = line.start, line.step
            for gap in cells[first : line.stop : step].split("#"):
                last = first + (len(gap) - 1) * step
                lane = slice(first, last + step, step)
                for way, end, edge in (
                    (forth, last, line[-1]),
                    (back, first, line[0]),
                ):
                    ends[way][lane] = same = [end] * len(gap)
                    if end != edge:
                        stops[way][lane] = same
                first = last + 2 * step
    return Survey(ends, stops)


Leg = tuple[int, range]  # Un tramo recto: su rumbo y sus casillas.


def legs(lab: Lab, tables: Survey, at: int, way: int) -> Iterator[Leg]:
    """Los tramos que anda desde ahí. Si no sale del mapa, no se acaban."""
    ends, stops = tables
    while at != OUT:
        stop, step = stops[way][at], lab.steps[way]
        end = ends[way][at] if stop == OUT else stop
        yield way, range(at, end + step, step)
        at, way = stop, (way + 1) % 4


def is_trapped(stops: Tables, at: int, way: int) -> bool:
    """Si, saliendo de ahí con ese rumbo, se queda dando vueltas."""
    first, second, third, fourth = stops[way:] + stops[:way]
    seen = set()
    while at not in seen:
        seen.add(at)
        at = fourth[third[second[first[at]]]]
    return at != OUT


def route(lab: Lab, tables: Survey) -> list[Leg]:
    """La ronda sin obstáculos nuevos, que tiene que acabar fuera."""
    start = lab.cells.index("^")
    if is_trapped(tables.stops, start, 0):
        raise NoSolution(
            "La guardia no sale nunca del mapa: ya da vueltas sin que le "
            "pongamos ningún obstáculo."
        )
    return list(legs(lab, tables, start, 0))


def part1(lab: Lab) -> int:
    """Cuántas casillas distintas pisa antes de salir."""
    return len(
        set[int]().union(*(cells for _, cells in route(lab, survey(lab))))
    )


def toggle(lab: Lab, tables: Survey, cell: int, is_on: bool) -> None:
    """Pone o quita un obstáculo: corrige a quienes andan hacia él."""
    ends, stops = tables
    for way, step in enumerate(lab.steps):
        table, far = stops[way], ends[way - 2][cell]
        stop = cell - step if is_on else table[cell]
        table[far:cell:step] = [stop] * ((cell - far) // step)


def trials(lab: Lab, tables: Survey) -> Iterator[tuple[int, int, bool]]:
    """Cada casilla, el rumbo con que se llega a ella, y si es una trampa."""
    tried = {lab.cells.index("^")}
    for way, cells in route(lab, tables):
        for cell in cells:
            if cell not in tried:
                tried.add(cell)
                toggle(lab, tables, cell, True)
                is_trap = is_trapped(tables.stops, cell - cells.step, way)
                toggle(lab, tables, cell, False)
                yield cell, way, is_trap


def metered(lab: Lab, tables: Survey) -> Iterator[tuple[int, int, bool]]:
    """Las pruebas, contando en cada una lo que puede llegar a costar."""
    side = max(lab.width, len(lab.cells) // lab.width)
    each = 20 + side // 20 + lab.cells.count("#") // 100
    meter = Meter(
        "la ronda es tan larga, y el mapa tan grande, que no probamos todos "
        "los obstáculos.",
        budget=PATIENCE,
        usual=each * (len(lab.cells) // 3 + 1),
    )
    return meter.watch(trials(lab, tables), each)


def part2(lab: Lab) -> int:
    """En cuántas casillas un obstáculo nuevo la deja dando vueltas."""
    return sum(is_trap for _, _, is_trap in metered(lab, survey(lab)))
