"""El almacén es una sola lista, y un paso, un número que sumar a la posición.

Casi todas las órdenes dan con suelo o con un muro, y no mueven ninguna caja.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.y2024.day15.program import OTHER_HALF, WIDER


class Job(NamedTuple):
    """El almacén, con sus filas seguidas, y las órdenes del robot."""

    cells: str
    width: int
    orders: str

    def widened(self) -> "Job":
        """El de la parte 2."""
        return Job(self.cells.translate(WIDER), 2 * self.width, self.orders)

    @property
    def steps(self) -> dict[str, int]:
        """Lo que suma cada orden a la posición."""
        return {"^": -self.width, "v": self.width, "<": -1, ">": 1}


def parse(text: str) -> Job:
    """Un almacén cerrado, con un solo robot, y sus órdenes."""
    text = text.replace("o", "O").replace("V", "v")  # No hay confusión posible.
    drawing, lines = parsing.sections(text, "el almacén", "las órdenes")
    rows = parsing.grid(drawing, "#.O@")
    orders = "".join(line.only("^v<>") for line in lines)
    cells, width = "".join(rows), len(rows[0])
    for y, row in enumerate(rows):
        for x in (0, width - 1) if 0 < y < len(rows) - 1 else range(width):
            if row[x] != "#":
                reason = "aquí falta el muro que rodea el almacén."
                raise drawing[y].error(reason, x + 1)
    parsing.locate(drawing, "@", "el robot")
    return Job(cells, width, orders)


Floor = list[str]  # Sin el robot: donde está él, pone suelo.
Load = dict[int, str]  # Las casillas de las cajas empujadas, con su símbolo.


def gather(floor: Floor, robot: int, step: int) -> tuple[Load, int | None]:
    """Las cajas que empuja el robot y, si las frena, la casilla del muro."""
    load: Load = {}
    queue = [robot]
    for cell in queue:
        cell += step
        if (symbol := floor[cell]) == "#":
            return load, cell
        if symbol != "." and cell not in load:
            load[cell] = symbol
            queue.append(cell)
            if side := OTHER_HALF[symbol]:
                load[cell + side] = floor[cell + side]
                queue.append(cell + side)
    return load, None


# Dónde queda el robot, lo que ha empujado y el muro que lo ha impedido.
Outcome = tuple[int, Load | None, int | None]


def obey(job: Job, floor: Floor) -> Iterator[Outcome]:
    """Cumple las órdenes sobre `floor`, y cuenta cómo acaba cada una."""
    robot = job.cells.index("@")
    for step in map(job.steps.__getitem__, job.orders):
        if (symbol := floor[robot + step]) == ".":
            robot += step
            yield robot, None, None
        elif symbol == "#":
            yield robot, None, robot + step
        else:
            load, wall = gather(floor, robot, step)
            if wall is None:
                robot += step
                for cell in load:
                    floor[cell] = "."
                for cell, symbol in load.items():
                    floor[cell + step] = symbol
            yield robot, load, wall


def layout(job: Job) -> Floor:
    """El suelo antes de la primera orden."""
    return list(job.cells.replace("@", "."))


def gps(floor: Floor, width: int) -> int:
    """La suma de las coordenadas de las cajas."""
    boxes = (at for at, symbol in enumerate(floor) if symbol in "O[")
    return sum(100 * (at // width) + at % width for at in boxes)


def part1(job: Job) -> int:
    """Las coordenadas de las cajas, cuando el robot termina."""
    floor = layout(job)
    meter = Meter(
        "el robot empuja tantas cajas, tantas veces, que ahí lo dejamos.",
        budget=PATIENCE // 4,
    )
    for _, load, _ in obey(job, floor):
        if load:
            meter.spend(len(load))
    return gps(floor, job.width)


def part2(job: Job) -> int:
    """Lo mismo, con todo el doble de ancho menos el robot."""
    return part1(job.widened())
