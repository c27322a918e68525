"""La memoria, dibujada: sus casillas, sus rutas y sus porqués."""

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Path,
)
from pasoapaso.scenes.maps import Place, stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day18.barriers import Tie, chain
from pasoapaso.y2024.day18.solution import (
    Drops,
    after,
    flood,
)
from pasoapaso.y2024.maze_drawing import (
    MOST_LABELLED,
    SEEN,
    WALL,
    painted,
    relisted,
)

BASE = [Key("", "empty"), Key("Byte", "plain", "#"), Key("", "soft")]
BORDERS = "al borde de arriba o al derecho", "al borde de abajo o al izquierdo"
FRESH, ROUTE, TIED = range(3, 6)

Steps = dict[int, int]  # Desde la entrada. Aquí, una casilla es y × lado + x.


def blank(side: int, *keys: Key) -> Grid:
    grid = Grid(side, bytes(side * side), [*BASE, *keys])
    if side > MOST_LABELLED:
        return grid
    names = [str(n) for n in range(side)]
    return grid._replace(labels=[""] * side**2, columns=names, rows=names)


def soaked(drops: Drops, wet: Steps | set[int], side: int) -> Grid:
    grid = blank(side, Key("", "active"))._replace(labels=())
    grid = relisted(grid, SEEN, Key("Se llega desde la entrada", "c1"))
    grid = stamped(grid, ((at, WALL) for at in drops))
    return painted(grid, wet, SEEN)


def distances(drops: Drops, side: int) -> Steps:
    waves = enumerate(flood(after(drops, side), side, 0))
    return {at - at // (side + 1): n for n, wave in waves for at in wave}


def way_out(steps: Steps, side: int, cell: int) -> list[int]:
    """Una ruta más corta, de esa casilla a la entrada, pegada a la diagonal."""
    route = [cell] if cell in steps else []
    while route and (cell := route[-1]):
        y, x = divmod(cell, side)
        near = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
        near.sort(key=lambda place: abs(place[0] - place[1]))
        cells = (j * side + i for i, j in near if 0 <= i < side)
        route.append(
            next(at for at in cells if steps.get(at) == steps[cell] - 1)
        )
    return route


def why_steps(
    drops: Drops, steps: Steps, side: int, now: int, x: int, y: int
) -> Explanation:
    if (x, y) in drops:
        line = number(drops.index((x, y)) + 1)
        return Explanation(f"En {x},{y} ha caído el byte número {line}.")
    if steps.get(cell := y * side + x, now + 1) > now:
        return Explanation(f"A {x},{y} no ha llegado el agua.")
    route = [divmod(at, side)[::-1] for at in way_out(steps, side, cell)]
    text = f"{x},{y} está a {count(steps[cell], 'paso')} de la entrada."
    return Explanation(text, marks=[Path(route, "ink")])


def why_byte(
    drops: Drops, ties: dict[Place, Tie], now: int, x: int, y: int
) -> Explanation:
    if (x, y) not in drops:
        return Explanation(f"En {x},{y} no cae nunca nada.")
    line, tie = drops.index((x, y)) + 1, ties.get((x, y))
    if line > now:
        return Explanation(f"En {x},{y} caerá el byte número {number(line)}.")
    text = f"El byte número {number(line)}, en {x},{y}."
    if not tie or tie.when > now:
        return Explanation(text)
    text += f" Una cadena lo une {BORDERS[tie.border]}."
    return Explanation(text, marks=[Path(chain(ties, (x, y)), "ink")])


def as_text(drops: Drops, amount: int, side: int) -> str:
    fallen = set(drops[:amount])
    return "\n".join(
        "".join(".#"[(x, y) in fallen] for x in range(side))
        for y in range(side)
    )
