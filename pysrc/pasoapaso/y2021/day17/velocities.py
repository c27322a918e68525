"""El mapa de velocidades: `vx` a lo ancho, `vy` a lo alto."""

from collections.abc import Sequence
from itertools import groupby

from pasoapaso.scenes import Explanation, Grid, Key, Label, Link, Mark, Rect
from pasoapaso.spanish import listing, number
from pasoapaso.y2021.day17.flights import Shot
from pasoapaso.y2021.day17.solution import Target, Volley

MOST_SIDE = 110  # Por lado. Con más velocidades, cada casilla junta varias.
MOST_LABELLED = 22
LEGEND = [
    Key("", "empty"),
    Key("Ya acertó", "strong"),
    Key("Acierta en este paso", "active"),
]


class Chart:
    """Un mapa en el que caben todos esos rectángulos."""

    def __init__(self, target: Target, found: Sequence[Volley]) -> None:
        self.target, self.found = target, found
        vxs = [0, *[vx for each in found for vx in _ends(each.vxs)]]
        vys = [0, *[vy for each in found for vy in _ends(each.vys)]]
        self.corner = max(vxs), max(vys)
        self.columns = _axis(min(vxs), max(vxs))
        self.rows = _axis(min(vys), max(vys))  # De abajo arriba.
        self.first = [0] * (len(self.columns) * len(self.rows))
        for each in found:
            for cell in self._cells(each):
                self.first[cell] = self.first[cell] or each.step

    def grid(self, current: Volley | None = None) -> Grid:
        """Los aciertos hasta ese paso, o todos."""
        step = (current or self.found[-1]).step
        cells = bytearray(0 < first <= step for first in self.first)
        marks: list[Mark] = []
        if current:
            for cell in self._cells(current):
                cells[cell] = 2
            xs, ys = self._box(current)
            corners = xs[0] - 0.5, ys[0] - 0.5, xs[-1] + 0.5, ys[-1] + 0.5
            marks.append(Rect(*corners, "ink", outline=True))
        block = f"{self.columns.step} × {self.rows.step}"
        grid = Grid(
            len(self.columns),
            bytes(cells),
            LEGEND,
            "Velocidades: vx a lo ancho, vy a lo alto"
            if block == "1 × 1"
            else f"Velocidades, en bloques de {block}",
            explain=self.why,
        )
        if max(grid.width, grid.height) > MOST_LABELLED:
            return grid._replace(marks=[*self._axes(), *marks])
        return grid._replace(
            labels=[str(n) if 0 < n <= step else "" for n in self.first],
            columns=[number(vx) for vx in self.columns],
            rows=[number(vy) for vy in reversed(self.rows)],
            marks=marks,
        )

    def why(self, x: int, y: int) -> Explanation:
        """En qué pasos está bien cada eje; de un bloque, su primer acierto."""
        vx, vy = self.columns[x], self.rows[-1 - y]
        if step := self.first[y * len(self.columns) + x]:
            found = next(each for each in self.found if each.step == step)
            vx, vy = max(vx, found.vxs[0]), max(vy, found.vys[0])
        left, right, bottom, top = self.target
        # Para entonces ya no avanza, y cae por debajo del blanco.
        steps = max(abs(vx), 2 * abs(vy) + abs(bottom)) + 2
        shot = Shot(vx, vy, steps)
        points = list(enumerate(map(shot.at, range(1, steps + 1)), start=1))
        across = [at for at, point in points if left <= point[0] <= right]
        up = [at for at, point in points if bottom <= point[1] <= top]
        verdict = f"Acierta en el paso {step}." if step else "No acierta."
        return Explanation(
            f"Con {shot.name}, la x {_when(across, steps)}; la y "
            f"{_when(up, steps)}. {verdict}"
        )

    def _box(self, found: Volley) -> tuple[range, range]:
        left, right = (_index(self.columns, vx) for vx in _ends(found.vxs))
        low, high = (_index(self.rows, vy) for vy in _ends(found.vys))
        height = len(self.rows)
        return range(left, right + 1), range(height - 1 - high, height - low)

    def _cells(self, found: Volley) -> list[int]:
        xs, ys = self._box(found)
        return [y * len(self.columns) + x for y in ys for x in xs]

    def _axes(self) -> list[Mark]:
        width, height = len(self.columns), len(self.rows)
        level = height - 1 - _index(self.rows, 0)
        vx, vy = self.corner
        return [
            Link(-0.5, level, width - 0.5, level, "muted"),
            Label(width / 2, height / 25, f"↑ vy = {number(vy)}"),
            Label(width - 1, level, f"vx = {number(vx)} →", "left"),
        ]


def _ends(speeds: range) -> tuple[int, int]:
    return speeds[0], speeds[-1]


def _axis(low: int, high: int) -> range:
    return range(low, high + 1, (high - low) // MOST_SIDE + 1)


def _index(axis: range, speed: int) -> int:
    return (speed - axis.start) // axis.step


def _when(steps: list[int], horizon: int) -> str:
    """Esos pasos, por tramos. El que llega a `horizon` no termina."""
    stretches = []
    for _, run in groupby(enumerate(steps), lambda pair: pair[1] - pair[0]):
        first, *others = (step for _, step in run)
        last = others[-1] if others else first
        if last == horizon:
            stretches.append(f"del paso {first} en adelante")
        elif others:
            stretches.append(f"del paso {first} al {last}")
        else:
            stretches.append(f"en el paso {first}")
    return f"está bien {listing(stretches)}" if steps else "nunca está bien"
