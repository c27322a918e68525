"""La luz cae fila a fila; y las rutas, de una en una o todas juntas."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Key,
    Path,
    Plot,
    Ramp,
    bars,
    budget,
    grid_text,
    thin,
    titled,
)
from pasoapaso.scenes.maps import Place
from pasoapaso.spanish import count, decimal, number
from pasoapaso.y2025.day07.light import (
    MOST_LABELLED,
    SHADES,
    down_to,
    lit,
    shine,
    unlit,
)
from pasoapaso.y2025.day07.solution import Rows, strikes

MOST_FRAMES = 200
MOST_BARS = 150


def part1(rows: Rows) -> Frames:
    """Los divisores se encienden, o se quedan en sombra."""
    light, dark = shine(rows), unlit(rows)
    whole = lit(light, is_counting=False)
    hits = [struck.bit_count() for struck in strikes(rows)]
    most = budget(MOST_FRAMES, len(whole.cells))
    for y, total in thin(accumulate(hits), most):
        beams = sum(map(bool, light.counts[y]))
        news = f"Fila {y}: {count(beams, 'rayo')} y, hasta aquí, "
        news += f"{count(total, 'divisor', 'divisores')} con luz."
        if is_last := y == len(rows) - 1:
            shaded = "".join(rows).count("^") - total
            news = f"La luz llega a {count(total, 'divisor', 'divisores')}, y "
            news += f"deja {number(shaded)}" if shaded else "no deja ninguno"
            news += " en sombra."
        grid = down_to(light, whole, dark, y)
        yield Frame(
            news,
            [grid],
            {"Fila": y, "Rayos": beams, "Divisiones": total},
            y,
            total if is_last else None,
            partial(grid_text, grid),
        )


def part2(rows: Rows) -> Frames:
    """Cada rayo, del color de las rutas que lleva."""
    light, dark = shine(rows), unlit(rows)
    whole = lit(light, is_counting=True)
    for y, counts in thin(light.counts, budget(MOST_FRAMES, len(whole.cells))):
        beams, total = sum(map(bool, counts)), sum(counts)
        yield Frame(
            f"Fila {y}: {count(total, 'ruta')} en {count(beams, 'rayo')}.",
            [down_to(light, whole, dark, y), _shares(counts)],
            {"Fila": y, "Rayos": beams, "Rutas": total},
            y,
            total if y == len(rows) - 1 else None,
            partial(_as_text, y, counts),
        )


def routes(rows: Rows) -> Frames:
    """Todas las rutas de un plano pequeño, y por dónde sale cada una."""
    ground = unlit(rows)
    legend = [*ground.legend[:3], Key("Rutas que salen por ahí", "strong")]
    every = list(_routes(rows, rows[0].index("S"), 0))
    cells, labels = (
        bytearray(ground.cells),
        [c.strip(".") for c in "".join(rows)],
    )
    for done, route in enumerate(every, 1):
        x, y = route[-1]
        cells[y * ground.width + x] = len(legend) - 1
        labels[y * ground.width + x] = str(
            sum(other[-1] == route[-1] for other in every[:done])
        )
        grid = ground._replace(
            cells=bytes(cells),
            legend=legend,
            labels=labels.copy(),
            marks=[
                Path([(route[0][0], 0.5), *route[1:-1], (x, y - 0.5)], "bad")
            ],
        )
        yield Frame(f"Ruta {done} de {len(every)}.", [grid])


def traffic(rows: Rows) -> Frames:
    """Qué parte de todas las rutas pasa por cada casilla."""
    light = shine(rows)
    total, ahead = sum(light.counts[-1]), [[1] * len(light.counts[0])]
    for row in rows[:0:-1]:
        below = ahead[-1]
        ahead.append(
            [
                below[x - 1] + below[x + 1] if symbol == "^" else below[x]
                for x, symbol in enumerate(f".{row}.")
            ]
        )
    ahead.reverse()

    def factors(x: int, y: int) -> tuple[int, int]:
        if arriving := light.split(x, y):
            return arriving, ahead[y - 1][x + 1]
        return light.leaving(x, y), ahead[y][x + 1]

    def why(x: int, y: int) -> Explanation:
        before, after = factors(x, y)
        return Explanation(
            f"Formas de llegar: {number(before)}. De seguir: {number(after)}. "
            f"Pasa el {decimal(100 * before * after / total)} % de las rutas."
        )

    ground = unlit(rows)
    pairs = (
        factors(x, y) for y in range(len(rows)) for x in range(ground.width)
    )
    cells = bytes(
        a and 1 + round(SHADES * min(4 * a * b / total, 1) ** 0.5)
        for a, b in pairs
    )
    grid = ground._replace(
        cells=cells,
        legend=[Key("", "empty")],
        ramp=Ramp("Rutas que pasan", "0", "25 % o más", 1 + SHADES),
        explain=why,
    )
    yield Frame(f"El reparto de {count(total, 'ruta')}.", [grid])


def _routes(rows: Rows, x: int, y: int) -> Iterator[list[Place]]:
    if y == len(rows):
        yield []
    elif rows[y][x] == "^":
        for side in x - 1, x + 1:
            for rest in _routes(rows, side, y + 1):
                yield [(x, y), (side, y), *rest]
    else:
        yield from ([(x, y), *rest] for rest in _routes(rows, x, y + 1))


def _shares(counts: list[int]) -> Plot:
    """Cómo se reparten las rutas de una fila entre sus columnas."""
    block, most = -(-len(counts) // MOST_BARS), max(counts)
    tallest = [max(counts[x : x + block]) for x in range(0, len(counts), block)]
    is_small = len(counts) <= MOST_LABELLED and most < 1000
    labels = [str(n or "") for n in tallest] if is_small else []
    heights = [round(routes / most, 3) for routes in tallest]
    marks = bars(heights, ["strong"] * len(heights), labels)
    return Plot(
        Axis(-0.5, len(heights) - 0.5, ticks=()),
        Axis(0, 1.2, ticks=()),
        marks,
        title="Rutas por columna, en proporción",
        aspect=2.6,
    )


def _as_text(y: int, counts: list[int]) -> str:
    beams = (f"{x}: {routes}" for x, routes in enumerate(counts, -1) if routes)
    return titled(
        f"Rutas que salen de la fila {y}, por columna (desde 0)", beams
    )
