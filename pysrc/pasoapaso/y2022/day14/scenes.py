"""La arena se posa en franjas, que dejan a la vista el orden de llegada."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from pasoapaso.bits import positions
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    budget,
    highlights,
    spread,
    thin,
    titled,
)
from pasoapaso.scenes.maps import crop, sketch
from pasoapaso.spanish import count, number, vector
from pasoapaso.y2022.day14 import solution
from pasoapaso.y2022.day14.solution import SOURCE_X, Cave, held, layers, pour

MOST_FRAMES = 280
MOST_CELLS = 12_000_000
SLOW_GRAINS = 4
STRIPES = 18
AIR, ROCK, TRAIL, GRAIN, SAND = range(5)
LEGEND = [
    Key("", "empty", "."),
    Key("Roca", "ink", "#"),
    Key("Camino", "soft"),
    Key("El grano", "strong", "●"),
    Key("Arena, a franjas según llega", "active"),
    Key("", "c2"),
    Key("", "pending"),
]
SHADES = len(LEGEND) - SAND
MOVES = {
    0: "baja en vertical",
    -1: "resbala a la izquierda",
    1: "resbala a la derecha",
}


class Heap:
    """La cueva, con los granos que se le van apuntando."""

    def __init__(self, cave: Cave, total: int, has_floor: bool) -> None:
        self.cave, self.total, self.has_floor = cave, total, has_floor
        self.cells = bytearray(sketch([cave.cells], LEGEND).cells)
        self.grains: list[int] = []
        self.columns = range(cave.width)
        if not has_floor:
            self.cells[-cave.width :] = bytes(cave.width)
            self.columns = self._rocky()

    def _rocky(self) -> range:
        """Las columnas de las rocas y de la fuente, con algo de margen."""
        width = self.cave.width
        xs = [x for x in range(width) if ROCK in self.cells[x::width]]
        xs.append(width // 2)
        return range(max(min(xs) - 2, 0), min(max(xs) + 3, width))

    def add(self, cell: int) -> None:
        """Apunta un grano posado."""
        stripe = len(self.grains) // max(self.total // STRIPES + 1, 14)
        self.cells[cell] = SAND + stripe % SHADES
        self.grains.append(cell)

    def grid(self, path: Sequence[int] = (), title: str = "") -> Grid:
        """Lo que se ve, con un grano al final de ese camino."""
        cells, xs = self.cells.copy(), self.columns
        for cell in path:
            cells[cell] = GRAIN if cell == path[-1] else TRAIL
        whole = Grid(self.cave.width, bytes(cells), _legend(len(xs)))
        first, last = self.place(xs[0])[0], self.place(xs[-1])[0]
        whole = whole._replace(
            title=title or f"Columnas {number(first)} a {number(last)}",
            explain=partial(self.why, whole),
        )
        return crop(whole, (xs[len(xs) // 2], 0), len(xs), whole.height)

    def place(self, cell: int) -> tuple[int, int]:
        """Sus coordenadas, como las escribe el puzle."""
        y, x = divmod(cell, self.cave.width)
        return x + SOURCE_X - self.cave.floor, y

    def name(self, cell: int) -> str:
        """Las mismas, entre paréntesis, para que no parezcan un decimal."""
        return vector(self.place(cell))

    def text(self, grains: int) -> str:
        """Los primeros granos: con la entrada, son todo el estado."""
        names = (f"{x},{y}" for x, y in map(self.place, self.grains[:grains]))
        return titled("Granos posados (x,y), por orden de llegada", names)

    def why(self, grid: Grid, x: int, y: int) -> Explanation:
        """Qué hay en una casilla, o qué haría en ella un grano."""
        cell = y * grid.width + x
        here, byte = self.name(cell), grid.cells[cell]
        if byte == ROCK:
            what = "del suelo" if y == self.cave.floor else "roca"
            return Explanation(f"{here} es {what}.")
        if byte >= SAND:
            order = number(self.grains.index(cell) + 1)
            return Explanation(f"En {here} se posó el grano {order}.")
        if abs(x - self.cave.floor) > y:
            return Explanation(f"{here} queda fuera del alcance de la arena.")
        if y >= self.cave.floor - 2 and not self.has_floor:
            return Explanation(f"Bajo {here} ya no hay nada: es el vacío.")
        for dx, move in MOVES.items():
            if grid.cells[cell + grid.width + dx] in (AIR, TRAIL, GRAIN):
                arrow = Link(x, y, x + dx, y + 1, "ink", arrow=True)
                return Explanation(f"En {here}, un grano {move}.", [], [arrow])
        return Explanation(
            f"En {here}, un grano se posa: las tres de abajo están ocupadas.",
            [(x + dx, y + 1, "bad") for dx in MOVES],
        )


def _legend(columns: int) -> list[Key]:
    """Sin símbolos, salvo el del grano. De lejos, el camino pide más color."""
    legend = [key._replace(symbol="") for key in LEGEND]
    legend[GRAIN] = LEGEND[GRAIN]
    if columns > 40:
        legend[TRAIL] = Key("Camino del grano", "strong")
        legend[GRAIN] = Key("", "strong")
    return legend


def part1(cave: Cave) -> Frames:
    """Los primeros granos y el que se pierde, a cámara lenta."""
    total = held(cave)
    heap, paths = Heap(cave, total, has_floor=False), pour(cave)
    yield from _pouring(heap, paths, SLOW_GRAINS)
    news = "La fuente está tapada"
    if lost := next(paths, []):
        news = "Ese ya no para, ni los que vienen detrás"
        lost = [*lost, lost[-1] + cave.width]
        yield from _falling(heap, lost, 40)
    yield Frame(
        f"{news}. Arena posada: {count(total, 'grano')}.",
        [heap.grid(lost)],
        {"Grano": total + 1, "Se posa en": "ningún sitio"},
        step=total + 1,
        answer=total,
        state=partial(heap.text, total),
    )


def part2(cave: Cave) -> Frames:
    """El montón crece desde el suelo hasta la fuente."""
    total = solution.part2(cave)
    heap = Heap(cave, total, has_floor=True)
    yield from _pouring(heap, pour(cave), 0)
    yield Frame(
        f"El grano {number(total)} tapa la fuente, y se acabó.",
        [heap.grid()],
        step=total,
        answer=total,
        state=partial(heap.text, total),
    )


def _pouring(heap: Heap, paths: Iterator[list[int]], slow: int) -> Frames:
    size = len(heap.columns) * (heap.cave.floor + 1)
    most = budget(MOST_FRAMES, size, MOST_CELLS)
    most = highlights(most, 2 * most)  # La descarga trae todos los granos.
    shown = {at + 1 for at, _ in thin(range(heap.total), most)}
    for n, path in enumerate(islice(paths, heap.total), 1):
        if n <= slow:
            yield from _falling(heap, path[:-1], 14)
        if n <= slow or n in shown:
            yield Frame(
                f"El grano {number(n)} se posa en {heap.name(path[-1])}.",
                [heap.grid(path)],
                {"Grano": n, "Se posa en": heap.name(path[-1])},
                step=n,
                state=partial(heap.text, n),
            )
        heap.add(path[-1])


def _falling(heap: Heap, path: list[int], most: int) -> Frames:
    """Un grano recorre ese camino. En una cueva enorme, no hay sitio."""
    if len(heap.columns) * heap.cave.floor > MOST_CELLS // 200:
        return
    n = len(heap.grains) + 1
    for y, cell in spread(path, most):
        move = "sale de la fuente"
        if y:
            move = MOVES[cell - path[y - 1] - heap.cave.width]
        grid = heap.grid(path[: y + 1])
        yield Frame(f"El grano {number(n)} {move}.", [grid], step=n)


def closeup(cave: Cave, *, grains: int) -> Frames:
    """El centro de la cueva, cuando ya han caído esos granos."""
    heap, paths = Heap(cave, solution.part2(cave), has_floor=True), pour(cave)
    for path in islice(paths, grains):
        heap.add(path[-1])
    whole, side = heap.grid(next(paths)), cave.floor
    grid = crop(whole, (side, 0), side * 5 // 4, side)
    yield Frame(f"Con {count(grains, 'grano')}.", [grid])


def retraced(cave: Cave) -> Frames:
    """Cuánto del camino de cada grano era ya del anterior."""
    heap = Heap(cave, held(cave), has_floor=False)
    legend = [
        Key("", "empty"),
        Key("Roca", "ink"),
        Key("Ya estaba en la pila", "soft", "·"),
        Key("Paso nuevo", "strong", "+"),
        *[Key("" if shade else "Arena", "active") for shade in range(SHADES)],
    ]
    kept = 1
    for n, path in enumerate(islice(pour(cave), heap.total), 1):
        for y, cell in enumerate(path):
            heap.cells[cell] = TRAIL if y < kept else GRAIN
        yield Frame(
            f"Grano {n}: hereda {count(kept, 'casilla')} de camino, y añade "
            f"{len(path) - kept}.",
            [heap.grid()._replace(legend=legend, explain=None)],
        )
        heap.add(path[-1])
        kept = len(path) - 1


def mirrored(cave: Cave) -> Frames:
    """La arena de siempre, y otra que prueba antes por la derecha."""
    width, total = cave.width, solution.part2(cave)
    starts = range(0, len(cave.cells), width)
    rows = (cave.cells[at : at + width][::-1] for at in starts)
    mirror = cave._replace(cells="".join(rows))
    left, right = Heap(cave, total, True), Heap(cave, total, True)
    shown = {at for at, _ in spread(range(total), 24)}
    for at, (a, b) in enumerate(zip(pour(cave), pour(mirror), strict=True)):
        left.add(a[-1])
        right.add(b[-1] + width - 1 - 2 * (b[-1] % width))
        if at in shown:
            grids = [
                heap.grid(title=f"Primero a la {side}")
                for heap, side in ((left, "izquierda"), (right, "derecha"))
            ]
            legend = _legend(width)
            legend[TRAIL] = legend[GRAIN] = legend[AIR]
            yield Frame(
                f"Con {count(at + 1, 'grano')}.",
                [grid._replace(legend=legend, explain=None) for grid in grids],
            )


def shadows(cave: Cave) -> Frames:
    """El montón final, calculado de arriba abajo."""
    fresh, dark, total = GRAIN, TRAIL, 0
    legend = [
        Key("", "empty"),
        Key("Roca", "ink"),
        Key("Sombra", "muted", "·"),
        Key("Esta fila", "c2", "o"),
        Key("Arena", "active"),
    ]
    cells = bytearray(sketch([cave.cells], LEGEND).cells)
    for y, sand in enumerate(layers(cave)):
        middle = y * cave.width + cave.floor
        for cell in range(middle - y, middle + y + 1):
            cells[cell] = cells[cell] or dark
        for x in positions(sand):
            cells[y * cave.width + x] = fresh
        total += sand.bit_count()
        yield Frame(
            f"Fila {y}: {count(sand.bit_count(), 'grano')}. Van {total}.",
            [Grid(cave.width, bytes(cells), legend)],
        )
        cells = cells.replace(bytes([fresh]), bytes([SAND]))
