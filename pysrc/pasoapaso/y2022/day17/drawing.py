"""La torre en cualquier momento de su historia: de cerca, o cortada a tiras."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import isqrt

from pasoapaso.bits import positions
from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Explanation,
    Grid,
    Key,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    spread,
    unlisted,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day17.program import FLOOR, Cells
from pasoapaso.y2022.day17.solution import Cycle, Landing

NAMES = "Raya", "Cruz", "Ele", "Palo", "Cubo"
AIR, WALL, OLD, ROCK = range(4)
LEFTWARD, RIGHTWARD = ROCK + 5, ROCK + 10
LEGEND = [
    Key("", "empty"),
    Key("", "plain"),
    Key("", "muted"),
    *map(Key, NAMES, CATEGORIES),
    *(Key("", role, arrow) for arrow in "←→" for role in CATEGORIES[:5]),
]
TREND = [
    Key("Simulado", "c1"),
    Key("Desde la foto", "pending"),
    Key("Deducido", "c2"),
]

# Un trozo de torre: cuántas rocas han caído, y cuál es su fila de arriba.
Strip = tuple[int, int]


class History:
    """Las rocas posadas. Las listas van por su número, y la 0 es el suelo."""

    def __init__(self, landings: Iterable[Landing]) -> None:
        self.heights, self.used, self.rocks = [0], [0], [FLOOR]
        for _, height, used, rock, row in landings:
            self.heights.append(height)
            self.used.append(used)
            self.rocks.append(
                {(at % 8 - 1, at // 8 + row) for at in positions(rock)}
            )
        self.owners = {
            cell: n for n, rock in enumerate(self.rocks) for cell in rock
        }

    def owner(self, x: int, y: int, done: int) -> int | None:
        """La roca que ocupa esa casilla cuando han caído `done`."""
        n = self.owners.get((x, y), done + 1)
        return n if n <= done else None

    def around(self, n: int) -> Cells:
        """Todo lo que puede tocar la roca `n` mientras cae."""
        bottom = min(y for _, y in self.rocks[n]) - 1
        rows = range(bottom, self.heights[n - 1])
        cells = ((x, y) for y in rows for x in range(7))
        return {cell for cell in cells if self.owner(*cell, n - 1) is not None}

    def text(self, done: int, falling: Iterable[tuple[int, int]] = ()) -> str:
        """La torre entera, con «#» en lo posado y «@» en lo que cae."""
        symbols = {
            cell: "#" for rock in self.rocks[: done + 1] for cell in rock
        }
        symbols |= dict.fromkeys(falling, "@")
        rows = (
            "".join(symbols.get((x, y), ".") for x in range(7))
            for y in range(max(y for _, y in symbols), -1, -1)
        )
        return "\n".join([*(f"|{row}|" for row in rows), "+-------+"])

    def strips(self, strips: Sequence[Strip], rows: int, lit: int = 0) -> Grid:
        """Unos trozos entre paredes. Con `lit`, solo tantas filas en color."""
        cells = bytearray()
        for down in range(rows):
            for done, top in strips:
                cells.append(WALL)
                for x in range(7):
                    n = self.owner(x, top - down, done)
                    if down > top or n is None:
                        cells.append(WALL if down > top else AIR)
                    else:
                        cells.append(OLD if 0 < lit <= down else colour(n))
            cells.append(WALL)
        explain = partial(self.why, strips, rows)
        return Grid(8 * len(strips) + 1, bytes(cells), LEGEND, explain=explain)

    def why(
        self, strips: Sequence[Strip], rows: int, x: int, y: int
    ) -> Explanation:
        """Qué roca ocupa una casilla de `strips`, y cómo llegó."""
        if x % 8 == 0:
            return Explanation("Es pared: un empujón contra ella se pierde.")
        done, top = strips[x // 8]
        if y > top:
            return Explanation("Es el suelo.")
        n = self.owner(x % 8 - 1, top - y, done)
        if n is None:
            return Explanation(
                f"Fila {number(top - y)}: aquí no se ha posado nada."
            )
        cells: list[tuple[int, int, Role]] = [
            (x // 8 * 8 + 1 + i, top - j, "ink")
            for i, j in sorted(self.rocks[n])
            if 0 <= top - j < rows
        ]
        return Explanation(self.story(n), cells)

    def story(self, n: int) -> str:
        """Lo que gastó una roca, y lo que aportó."""
        gusts = count(self.used[n] - self.used[n - 1], "chorro")
        rise = self.heights[n] - self.heights[n - 1]
        effect = f"sube {count(rise, 'fila')}" if rise else "no sube"
        name = NAMES[(n - 1) % 5].lower()
        return f"Roca {number(n)} ({name}): gasta {gusts}, y la torre {effect}."


def colour(n: int) -> int:
    """El byte de la roca número `n`."""
    return ROCK + (n - 1) % 5


class Panorama:
    """La torre entera, a tiras. Solo avanza: cada roca se pinta una vez."""

    def __init__(self, history: History) -> None:
        self.history, self.done = history, 0
        height = history.heights[-1]
        self.rows = max(isqrt(8 * height), 12)
        tops = range(self.rows - 1, height + self.rows - 1, self.rows)
        self.tops, self.width = tops, 8 * len(tops) + 1
        self.cells = (
            bytearray(([OLD] + [AIR] * 7) * len(tops) + [OLD]) * self.rows
        )

    def after(self, done: int) -> Grid:
        """Con esas rocas."""
        for n in range(self.done + 1, done + 1):
            for x, y in self.history.rocks[n]:
                strip, up = divmod(y, self.rows)
                at = (self.rows - 1 - up) * self.width + 8 * strip + 1 + x
                self.cells[at] = colour(n)
        self.done, strips = done, [(done, top) for top in self.tops]
        return Grid(
            self.width,
            bytes(self.cells),
            unlisted(LEGEND),
            f"Toda la torre, en tiras de {self.rows} filas",
            explain=partial(self.history.why, strips, self.rows),
        )


class Trend:
    """La altura menos su recta media: así se ve que el dibujo se repite."""

    def __init__(self, cycle: Cycle) -> None:
        start, period = cycle.start, cycle.period
        lap = [at for at, _ in spread(range(period), 80)]
        rocks = [at for at, _ in spread(range(start), 80)]
        rocks += [start + turn * period + at for turn in range(3) for at in lap]
        self.cycle = cycle
        self.points = [self._point(n) for n in rocks]
        ys = [y for _, y in self.points]
        self.y = Axis(min(ys) - 2, max(ys) + 2, "Filas sobre la media")

    def _point(self, n: int) -> tuple[int, float]:
        cycle = self.cycle
        return n, round(cycle.height(n) - n * cycle.growth / cycle.period, 1)

    def plot(self, start: int, n: int, onward: bool = False) -> Plot:
        """Hasta la roca `n` y, con `onward`, dos vueltas más."""
        now = self._point(n)
        marks: list[Mark] = [
            Rect(start, self.y.low, n, self.y.high, "pending"),
            Path([*(at for at in self.points if at[0] < n), now], "c1"),
            Point(*now, "ink"),
        ]
        if onward:
            marks.append(Path([at for at in self.points if at[0] >= n], "c2"))
        x = Axis(0, self.points[-1][0], "Rocas")
        return Plot(x, self.y, marks, TREND, aspect=1.4)
