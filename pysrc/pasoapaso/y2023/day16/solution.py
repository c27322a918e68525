"""Los divisores forman un grafo, y los de un mismo corro alumbran lo mismo."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board

OUTSIDE = " "
EAST, SOUTH, WEST, NORTH = range(4)
# Los rumbos de salida, para cada uno de los cuatro de llegada.
EXITS: dict[str, list[list[int]]] = {
    ".": [[EAST], [SOUTH], [WEST], [NORTH]],
    "\\": [[SOUTH], [EAST], [NORTH], [WEST]],
    "/": [[NORTH], [WEST], [SOUTH], [EAST]],
    "|": [[SOUTH, NORTH], [SOUTH], [SOUTH, NORTH], [NORTH]],
    "-": [[EAST], [EAST, WEST], [WEST], [EAST, WEST]],
    OUTSIDE: [[], [], [], []],
}
ARMS = {"|": (SOUTH, NORTH), "-": (EAST, WEST)}

Beam = tuple[int, int]  # Una casilla y un rumbo.
Ray = list[int]  # Las casillas de un tramo, con sus dos extremos.
Graph = dict[int, list[int]]  # Los divisores a los que llega cada divisor.


class Cave(NamedTuple):
    """El tablero, fila tras fila, dentro de un marco de `OUTSIDE`."""

    cells: str
    width: int  # Con el marco.

    @property
    def steps(self) -> tuple[int, ...]:
        """Lo que se suma a una casilla para avanzar con cada rumbo."""
        return 1, self.width, -1, -self.width

    def entries(self) -> list[Beam]:
        """Los rayos que salen del marco. El primero es el de la parte 1."""
        width, floor = self.width, len(self.cells) - self.width
        rows, columns = range(width, floor, width), range(1, width - 1)
        return [
            *((row, EAST) for row in rows),
            *((row + width - 1, WEST) for row in rows),
            *((column, SOUTH) for column in columns),
            *((floor + column, NORTH) for column in columns),
        ]


def parse(text: str) -> Cave:
    """El tablero, si es un rectángulo de huecos, espejos y divisores."""
    rows = parsing.grid(parsing.lines(text), "./\\|-")
    blank = OUTSIDE * len(rows[0])
    framed = (OUTSIDE + row + OUTSIDE for row in [blank, *rows, blank])
    return Cave("".join(framed), len(blank) + 2)


def fronts(cave: Cave, entry: Beam) -> Iterator[list[Beam]]:
    """Adónde llega por primera vez la luz a cada paso, y con qué rumbo."""
    cells, steps = cave.cells, cave.steps
    seen = bytearray(len(cells))  # Un bit por rumbo.
    front = [(entry[0] + steps[entry[1]], entry[1])]
    while front:
        yield front
        front, behind = [], front
        for cell, heading in behind:
            for turned in EXITS[cells[cell]][heading]:
                ahead = cell + steps[turned]
                if not seen[ahead] >> turned & 1:
                    seen[ahead] |= 1 << turned
                    front.append((ahead, turned))


def part1(cave: Cave) -> int:
    """Las casillas que enciende el rayo de la esquina."""
    beams = fronts(cave, cave.entries()[0])
    reached = {cell for front in beams for cell, _ in front}
    return sum(cave.cells[cell] != OUTSIDE for cell in reached)


def trace(cave: Cave, cell: int, heading: int) -> Ray:
    """El tramo que sale de esa casilla, hasta un divisor o hasta el marco."""
    cells, steps, ray = cave.cells, cave.steps, [cell]
    while True:
        cell += steps[heading]
        ray.append(cell)
        if cells[cell] != ".":
            if cells[cell] not in "/\\":
                return ray
            (heading,) = EXITS[cells[cell]][heading]


def wiring(cave: Cave) -> tuple[dict[int, list[Ray]], Graph]:
    """Los dos tramos de cada divisor, y los divisores en los que acaban."""
    rays = {
        cell: [trace(cave, cell, heading) for heading in ARMS[symbol]]
        for cell, symbol in enumerate(cave.cells)
        if symbol in ARMS
    }
    return rays, {
        cell: [ray[-1] for ray in pair if ray[-1] in rays]
        for cell, pair in rays.items()
    }


def components(graph: Graph) -> Iterator[list[int]]:
    """Los corros del grafo, cada uno después de todos los que alcanza."""
    trail: list[int] = []  # Los nodos visitados cuyo corro sigue abierto.
    starts: list[int] = []  # Dónde empieza cada corro en `trail`.
    place: dict[int, int] = {}
    closed: set[int] = set()
    pending = [(node, False) for node in graph]
    while pending:
        node, is_explored = pending.pop()
        if node not in place:
            place[node] = len(trail)
            starts.append(len(trail))
            trail.append(node)
            pending += [(node, True), *((to, False) for to in graph[node])]
        elif not is_explored:
            while node not in closed and starts[-1] > place[node]:
                starts.pop()  # Hemos cerrado un ciclo: es todo un mismo corro.
        elif starts[-1] == place[node]:
            group = trail[starts.pop() :]
            del trail[-len(group) :]
            closed.update(group)
            yield group


def light(cave: Cave, rays: Iterable[Ray]) -> Board:
    """Un bit por cada casilla de esos tramos, sin las del marco."""
    cells, bits = cave.cells, bytearray(len(cave.cells) // 8 + 1)
    for ray in rays:
        for cell in ray:
            if cells[cell] != OUTSIDE:
                bits[cell >> 3] |= 1 << (cell & 7)
    return int.from_bytes(bits, "little")


def glows(cave: Cave) -> dict[int, Board]:
    """Todo lo que acaba encendido cuando la luz toca cada divisor."""
    rays, graph = wiring(cave)
    glow: dict[int, Board] = {}
    for group in components(graph):
        board = light(cave, (ray for node in group for ray in rays[node]))
        for beyond in {to for node in group for to in graph[node]}:
            board |= glow.get(beyond, 0)
        glow.update(dict.fromkeys(group, board))
    return glow


def shine(cave: Cave, glow: dict[int, Board], entry: Beam) -> Board:
    """Lo que enciende un rayo que sale del marco."""
    ray = trace(cave, *entry)
    return light(cave, [ray]) | glow.get(ray[-1], 0)


def part2(cave: Cave) -> int:
    """Lo más que se puede encender desde el borde."""
    glow = glows(cave)
    return max(shine(cave, glow, beam).bit_count() for beam in cave.entries())
