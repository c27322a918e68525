"""El plano ya iluminado: cómo se pinta, y qué dice de cada casilla."""

from functools import partial
from math import log2
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import Explanation, Grid, Key, Path, Ramp, Role
from pasoapaso.scenes.maps import Place
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2025.day07.solution import Rows, flows

MOST_LABELLED = 21
MOST_DOTTED = 60  # Con más columnas, el color de los divisores tapa la escala.
DARK, SOURCE, WAITING, STRUCK, SHADED, BEAM = range(6)
PALEST, SHADES = 14, 64  # El principio de la escala se confunde con el fondo.
LEGEND = [
    Key("", "empty", "."),
    Key("", "active", "S"),
    Key("Divisor", "plain", "^"),
    Key("Con luz", "active", "^"),
    Key("En sombra", "bad", "^"),
]
UNLIT = bytes.maketrans(b".S^", bytes([DARK, SOURCE, WAITING]))


class Light(NamedTuple):
    """Un plano, con las rutas que salen de cada una de sus casillas."""

    rows: Rows
    counts: list[list[int]]  # Con una columna de más a cada lado.

    def leaving(self, x: int, y: int) -> int:
        """Las rutas que bajan desde esa casilla."""
        return self.counts[y][x + 1]

    def split(self, x: int, y: int) -> int:
        """Las rutas que chocan en ella, si es un divisor."""
        is_splitter = x >= 0 and self.rows[y][x : x + 1] == "^"
        return self.leaving(x, y - 1) if is_splitter else 0

    def sources(self, x: int, y: int) -> list[tuple[str, Place, int]]:
        """De dónde le llegan rutas, y cuántas."""
        straight = self.leaving(x, y - 1) - self.split(x, y)
        offers = [
            ("de arriba", (x, y - 1), straight),
            ("de la izquierda", (x - 1, y), self.split(x - 1, y)),
            ("de la derecha", (x + 1, y), self.split(x + 1, y)),
        ]
        return [offer for offer in offers if offer[2]]

    def route(self, x: int, y: int) -> list[Place]:
        """Una ruta hasta el rayo que baja desde esa casilla, al revés."""
        places = [(x, y)]
        while y:
            _, (x, _), _ = max(self.sources(x, y), key=lambda offer: offer[2])
            places += (x, y), (x, y - 1)
            y -= 1
        return list(dict.fromkeys(places))


def shine(rows: Rows) -> Light:
    """Guarda las cuentas de todas las filas."""
    size = len(rows) * len(rows[0]) * (30 + len(rows) // 30)
    afford("Dibujar este plano", memory=size)
    return Light(rows, list(flows(rows)))


def unlit(rows: Rows) -> Grid:
    """El plano antes de encender la luz."""
    return Grid(len(rows[0]), "".join(rows).encode().translate(UNLIT), LEGEND)


def lit(light: Light, is_counting: bool) -> Grid:
    """El plano entero: con rayos lisos, o del color de sus rutas."""
    rows, counts = light
    most = max(map(max, counts))
    scale = is_counting * (SHADES - PALEST) / max(log2(most), 1)
    first = BEAM + PALEST * is_counting
    is_smooth = is_counting and len(rows[0]) > MOST_DOTTED
    cells, labels = bytearray(), []
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            routes = counts[y][x + 1] if symbol == "." else 0
            if is_smooth and symbol == "^":
                routes = light.split(x, y)
            if routes:
                cells.append(first + round(log2(routes) * scale))
            elif symbol == "^":
                cells.append(STRUCK if light.split(x, y) else SHADED)
            else:
                cells.append(DARK if symbol == "." else SOURCE)
            if is_counting and max(len(row), len(rows)) <= MOST_LABELLED:
                labels.append(str(routes or symbol.strip(".")))
    if not is_counting:
        beam = Key("Rayo", "strong", "|")
        return Grid(len(rows[0]), bytes(cells), [*LEGEND, beam])
    ramp = Ramp("Rutas", "1", number(most), BEAM + SHADES)
    legend = LEGEND.copy()
    if is_smooth:
        legend[STRUCK] = Key("", "active")
    return Grid(len(rows[0]), bytes(cells), legend, ramp=ramp, labels=labels)


def down_to(light: Light, whole: Grid, dark: Grid, row: int) -> Grid:
    """Iluminado hasta esa fila, y a oscuras por debajo."""
    cut = (row + 1) * whole.width
    rest = "".join(light.rows[row + 1 :]) if whole.labels else ""
    return whole._replace(
        cells=whole.cells[:cut] + dark.cells[cut:],
        labels=[*whole.labels[:cut], *(symbol.strip(".") for symbol in rest)],
        explain=partial(why, light, bool(whole.ramp), row),
    )


def why(
    light: Light, is_counting: bool, row: int, x: int, y: int
) -> Explanation:
    """Qué luz le llega a una casilla, y por dónde."""
    symbol = light.rows[y][x]
    if symbol == "S":
        return Explanation("Por aquí entra la luz: un rayo, una ruta.")
    if y > row:
        return Explanation("La luz aún no ha bajado hasta esta fila.")
    if routes := light.split(x, y):
        text = "Le llega la luz: cuenta una vez, venga por donde venga."
        if is_counting:
            text = f"Recibe {count(routes, 'ruta')} y manda esa misma cantidad "
            text += "a cada lado."
        trail = Path([(x, y), *light.route(x, y - 1)], "bad")
        return Explanation(text, marks=[trail])
    if symbol == "^":
        return Explanation("Por su columna no baja nada: no divide ni cuenta.")
    if not light.leaving(x, y):
        return Explanation(
            "A oscuras: no le llega luz de arriba ni de un lado."
        )
    sources = light.sources(x, y)
    if is_counting:
        terms = " + ".join(f"{number(n)} {side}" for side, _, n in sources)
        total = count(light.leaving(x, y), "ruta")
        role: Role = "bad"
        cells = [(*place, role) for _, place, _ in sources]
        return Explanation(f"{total}: {terms}.", cells)
    text = f"Le llega luz {listing(side for side, *_ in sources)}"
    text += ", y sigue un solo rayo." if len(sources) > 1 else "."
    return Explanation(text, marks=[Path(light.route(x, y), "bad")])
