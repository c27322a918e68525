"""Las oleadas suben la colina, o la bajan, y dejan una ruta."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Path,
    Plot,
    Point,
    Ramp,
    budget,
    framed,
    thin,
    titled,
    unlisted,
)
from pasoapaso.scenes.maps import crop
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day12.solution import (
    INVERTED,
    UPRIGHT,
    WALL,
    Hill,
    waves,
)

MOST_FRAMES = 280
MOST_LABELLED = 25
LEGEND = [
    Key("Oleada", "active"),
    Key("Visitada", "pending"),
    Key("Ruta", "bad"),
]
FRESH, SEEN, ROUTE = range(3)
# La llanura solo tiene «a» y «c»: se separan más, o no se verían los hoyos.
SHADES = bytes(len(LEGEND) + 3 * min(h, 3) + min(h, 25) for h in range(256))
RAMP = Ramp("Altura", "a", "z", SHADES[25])


class Search:
    """Las oleadas hasta la que llega, o todas, y la ruta que dejan."""

    def __init__(self, hill: Hill, *, is_upward: bool) -> None:
        afford("Dibujar este mapa", memory=400 * len(hill.cells))
        self.hill, self.is_upward = hill, is_upward
        origin, goals = ("S", "E") if is_upward else ("E", "Sa")
        relief = UPRIGHT if is_upward else INVERTED
        self.heights = hill.cells.encode().translate(relief)
        self.waves: list[list[int]] = []
        for wave in waves(hill, origin, relief):
            self.waves.append(wave)
            if ends := [cell for cell in wave if hill.cells[cell] in goals]:
                break
        self.has_arrived = bool(ends)
        self.steps = {c: n for n, wave in enumerate(self.waves) for c in wave}
        self.route = (ends or wave)[:1]
        while self.steps[self.route[-1]]:
            self.route.append(self.parent(self.route[-1]))
        self.route.reverse()

    def around(self, cell: int) -> list[int]:
        """Sus vecinas dentro del mapa."""
        near = (
            cell - 1,
            cell - self.hill.stride,
            cell + 1,
            cell + self.hill.stride,
        )
        inside = (c for c in near if 0 <= c < len(self.heights))
        return [c for c in inside if self.heights[c] != WALL]

    def parent(self, cell: int) -> int:
        """Una vecina de la oleada anterior desde la que se llega a ella."""
        return next(
            near
            for near in self.around(cell)
            if self.steps.get(near) == self.steps[cell] - 1
            and self.heights[cell] <= self.heights[near] + 1
        )

    def why(self, now: int, x: int, y: int) -> Explanation:
        """Su distancia, y las vecinas por las que seguiría la búsqueda."""
        cell, heights = y * self.hill.stride + x, self.heights
        letter, steps = self.hill.cells[cell], self.steps.get(cell, now + 1)
        alias = {"S": ", que cuenta como «a»", "E": ", que cuenta como «z»"}
        where = "La búsqueda no ha llegado aquí"
        if steps <= now:
            end = "la «S»" if self.is_upward else "la cima"
            where = f"Está a {count(steps, 'paso')} de {end}"
        ways = [c for c in self.around(cell) if heights[c] <= heights[cell] + 1]
        verb = "Se puede ir a" if self.is_upward else "Se puede venir de"
        return Explanation(
            f"Una «{letter}»{alias.get(letter, '')}. {where}. {verb} "
            f"{count(len(ways), 'vecina')}.",
            [(*self.hill.xy(near), "c5") for near in ways],
        )

    def as_text(self, now: int) -> str:
        """Las distancias que se conocen tras esa oleada."""
        known = (item for item in self.steps.items() if item[1] <= now)
        lines = ("{},{}: {}".format(*self.hill.xy(c), n) for c, n in known)
        return titled("Columna y fila, desde 0, y sus pasos", lines)

    def frames(self) -> Iterator[Frame]:
        """Oleada a oleada. Si el mapa es grande, con una lupa al lado."""
        hill, final = self.hill, len(self.waves) - 1
        ground = _relief(hill)
        canvas, painted = bytearray(ground.cells), 0
        seen = list(accumulate(map(len, self.waves)))
        most = budget(MOST_FRAMES, len(canvas))
        for now, wave in thin(self.waves, most):
            for step in range(painted, now + 1):
                for cell in self.waves[step]:
                    byte = FRESH if step == now else SEEN
                    canvas[cell - cell // hill.stride] = byte
            painted, is_over = now, now == final and self.has_arrived
            caption = (
                f"A {count(now, 'paso')} hay {count(len(wave), 'casilla')}."
            )
            if is_over:
                goal = "la cima" if self.is_upward else "lo más bajo"
                caption = f"La oleada {number(now)} llega a {goal}."
                canvas = bytearray(ground.cells)
                for cell in self.route:
                    canvas[cell - cell // hill.stride] = ROUTE
            elif now == final:
                caption = "La búsqueda se agota sin llegar."
            grid = ground._replace(
                cells=bytes(canvas),
                explain=partial(self.why, now),
            )
            yield Frame(
                caption,
                _magnified(grid, hill.xy(self.route[now])),
                {"Pasos": now, "Oleada": len(wave), "Visitadas": seen[now]},
                now,
                now if is_over else None,
                partial(self.as_text, now),
            )


def _relief(hill: Hill) -> Grid:
    letters = hill.cells.replace("\n", "")
    cells = letters.encode().translate(UPRIGHT).translate(SHADES)
    return Grid(hill.stride - 1, cells, LEGEND, ramp=RAMP, labels=letters)


def _magnified(grid: Grid, focus: tuple[int, int]) -> list[Grid]:
    if max(grid.width, grid.height) <= MOST_LABELLED:
        return [grid._replace(labels=list(grid.labels))]
    bare = grid._replace(legend=unlisted(LEGEND))
    lens = crop(bare, focus, 19, 7)._replace(title="De cerca")
    marks = [framed(*focus, 0.5 + grid.width // 60)]
    return [grid._replace(labels=(), marks=marks), lens]


def part1(hill: Hill) -> Frames:
    """Desde la «S», hasta la cima."""
    return Search(hill, is_upward=True).frames()


def part2(hill: Hill) -> Frames:
    """Desde la cima, hasta la primera «a»."""
    return Search(hill, is_upward=False).frames()


def slopes(hill: Hill) -> Frames:
    """El mapa, para preguntarle a cada casilla adónde deja ir."""
    search, grid = Search(hill, is_upward=True), _relief(hill)
    yield Frame(
        "Subir, de letra en letra. Bajar, lo que sea.",
        [
            grid._replace(
                legend=unlisted(LEGEND),
                labels=list(grid.labels),
                explain=partial(search.why, len(search.waves)),
            )
        ],
    )


def traps(hill: Hill) -> Frames:
    """Las casillas bajas desde las que se llega a la cima, y las demás."""
    useful = {cell for wave in waves(hill, "E", INVERTED) for cell in wave}
    cells = bytes(
        (letter in "Sa") + (letter in "Sa" and cell in useful)
        for cell, letter in enumerate(hill.cells)
        if letter != "\n"
    )
    legend = [
        Key("", "empty"),
        Key("«a» sin salida", "plain"),
        Key("«a» con ruta a la cima", "bad"),
    ]
    good, total = cells.count(2), cells.count(1) + cells.count(2)
    summit = Point(*hill.xy(hill.cells.index("E")), "ink", "E")
    yield Frame(
        f"De {number(total)} puntos de partida, sirven {good}.",
        [Grid(hill.stride - 1, cells, legend, marks=[summit])],
        {"Puntos de partida": total, "Con ruta": good},
    )


def detour(hill: Hill) -> Frames:
    """A lo largo de la ruta: lo que falta, y lo que parece que falta."""
    route = [hill.xy(cell) for cell in Search(hill, is_upward=True).route]
    (i, j), steps = route[-1], len(route) - 1
    guesses = [(n, abs(x - i) + abs(y - j)) for n, (x, y) in enumerate(route)]
    marks = [Path([(0, steps), (steps, 0)], "c1"), Path(guesses, "c2")]
    legend = [Key("Por la ruta", "c1"), Key("Si no hubiera relieve", "c2")]
    across, up = (
        Axis(0, steps, "Pasos dados"),
        Axis(0, steps, "Pasos que faltan"),
    )
    yield Frame(
        f"Al salir, la cima parece estar a {guesses[0][1]} pasos. Son {steps}.",
        [Plot(across, up, marks, legend)],
    )
