"""Por qué una casilla cuesta lo que cuesta, o por qué aún no se sabe."""

from collections.abc import Sequence
from itertools import pairwise

from pasoapaso.scenes import Explanation, Link, Mark, Path, Role
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day15.survey import Survey, previous, route

Spot = tuple[float, float]


def arrow(start: Spot, end: Spot, role: Role) -> Link:
    """Una flecha corta entre dos casillas vecinas, que no tapa sus números."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    tail = round(x + 0.33 * dx, 2), round(y + 0.33 * dy, 2)
    tip = round(x + 0.66 * dx, 2), round(y + 0.66 * dy, 2)
    return Link(*tail, *tip, role, arrow=True)


def trail(survey: Survey, cells: Sequence[int], block: int, role: Role) -> Path:
    """Una ruta, en un dibujo con `block` × `block` casillas por punto."""
    points = [(x // block, y // block) for x, y in map(survey.xy, cells)]
    sample = points[:: max(block, len(points) // 1000)]
    return Path([*sample, points[-1]], role)


def why_small(survey: Survey, now: int, x: int, y: int) -> Explanation:
    """La explicación, con la ruta en flechas."""
    cell = y * survey.cave.stride + x
    spots = map(survey.xy, _known_route(survey, now, cell))
    marks: list[Mark] = [arrow(a, b, "bad") for a, b in pairwise(spots)]
    return Explanation(_reason(survey, now, cell), marks=marks)


def why_large(
    survey: Survey, block: int, now: int, x: int, y: int
) -> Explanation:
    """La de la casilla más barata del punto, con la ruta en una línea."""
    cave = survey.cave
    cells = [
        row * cave.stride + column
        for row in range(y * block, min((y + 1) * block, cave.height))
        for column in range(x * block, min((x + 1) * block, cave.width))
    ]
    waiting = [c for c in cells if survey.offered(c) <= now < survey.totals[c]]
    cell = min(waiting or cells, key=survey.totals.__getitem__)
    if cave.goal in cells:
        cell = cave.goal
    column, row = survey.xy(cell)
    text = f"Fila {row + 1}, columna {column + 1}. {_reason(survey, now, cell)}"
    if known := _known_route(survey, now, cell):
        steps, back = len(known) - 1, backward_steps(known)
        text += f" Su ruta tiene {count(steps, 'paso')}, {back or 'ninguno'}"
        text += " hacia arriba o hacia la izquierda."
        return Explanation(text, marks=[trail(survey, known, block, "active")])
    return Explanation(text)


def backward_steps(cells: Sequence[int]) -> int:
    """Cuántos pasos de la ruta van hacia arriba o hacia la izquierda."""
    return sum(after < before for before, after in pairwise(cells))


def _known_route(survey: Survey, now: int, cell: int) -> list[int]:
    if survey.offered(cell) > now:
        return []
    return route(survey.cave, survey.totals, cell)


def _reason(survey: Survey, now: int, cell: int) -> str:
    cave, totals, _ = survey
    risk, total, before = cave.risks[cell], totals[cell], survey.offered(cell)
    if cell == 0:
        return f"Es la salida: como no entramos en ella, su {risk} no se paga."
    if before > now:
        return (
            f"Tiene riesgo {risk} y ninguna vecina cerrada, así que nadie le "
            "ha hecho aún una oferta."
        )
    side = {
        -cave.stride: "de arriba",
        cave.stride: "de abajo",
        -1: "de la izquierda",
        1: "de la derecha",
    }[previous(cave, totals, cell) - cell]
    addition = f"{number(before)} + {risk} = {number(total)}"
    if total > now:
        return (
            f"En la frontera: su vecina {side} le ofrece {addition}. Espera su "
            f"turno, porque vamos por el {number(now)}."
        )
    return f"Cerrada: ninguna vecina cuesta menos que la {side}, y {addition}."
