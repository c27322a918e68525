"""Por qué una baldosa tiene su color, y cuál tendrá mañana."""

from bisect import bisect_right
from collections.abc import Mapping

from pasoapaso.bits import Board
from pasoapaso.scenes import Explanation, Link, Role
from pasoapaso.spanish import count, listing, vector
from pasoapaso.y2020.day24.panels import View
from pasoapaso.y2020.day24.program import STEPS
from pasoapaso.y2020.day24.solution import Floor, Tile


def neighbours(tile: Tile) -> list[Tile]:
    """Las seis baldosas que la tocan, en el orden de `STEPS`."""
    return [(tile[0] + dq, tile[1] + dr) for dq, dr in STEPS.values()]


def why_there(view: View, tile: Tile) -> Explanation:
    """Cómo llegar a la baldosa por los dos ejes."""
    q, r = tile
    corners = (0, 0), (q, 0), tile
    start, turn, end = map(view.cell, corners)
    legs = [
        leg for leg in ((*start, *turn), (*turn, *end)) if leg[:2] != leg[2:]
    ]
    return Explanation(
        f"{vector(tile)}: desde el centro, {count(abs(q), 'paso')} al "
        f"{'oeste' if q < 0 else 'este'} y {abs(r)} al "
        f"{'noroeste' if r < 0 else 'sureste'}.",
        marks=[Link(*leg, "muted") for leg in legs],
    )


def why_flipped(
    arrivals: Mapping[Tile, list[int]], done: int, tile: Tile
) -> Explanation:
    """Cuáles de los primeros `done` caminos acaban en la baldosa."""
    routes = arrivals.get(tile, [])
    times = bisect_right(routes, done)
    if not times:
        return Explanation(f"{vector(tile)}: blanca. Aquí no ha acabado nadie.")
    names = [f"el {route}" for route in routes[:times]]
    which = f" ({listing(names)})" if times <= 6 else ""
    return Explanation(
        f"{vector(tile)}: la {'ha' if times == 1 else 'han'} volteado "
        f"{count(times, 'camino')}{which}. Como es un "
        f"número {'impar, está negra' if times % 2 else 'par, está blanca'}."
    )


def is_black(floor: Floor, black: Board, tile: Tile) -> bool:
    """Si la baldosa está encendida en el tablero."""
    x, y = tile[0] - floor.left, tile[1] - floor.top
    inside = 0 <= x < floor.stride and y >= 0
    return inside and bool(black >> (y * floor.stride + x) & 1)


def why_next(view: View, floor: Floor, black: Board, tile: Tile) -> Explanation:
    """Cuántas negras toca la baldosa, y qué le pasará por ello."""
    near = {other: is_black(floor, black, other) for other in neighbours(tile)}
    crowd = sum(near.values())
    touching = (
        f"toca {count(crowd, 'negra')}" if crowd else "no toca ninguna negra"
    )
    if not is_black(floor, black, tile):
        outcome = "mañana será negra" if crowd == 2 else "seguirá blanca"
        text = f"es blanca y {touching}: {outcome}"
    else:
        outcome = "seguirá negra" if crowd in (1, 2) else "mañana será blanca"
        text = f"es negra y {touching}: {outcome}"
    cells: list[tuple[int, int, Role]] = [
        (*view.cell(other), "bad" if near[other] else "black")
        for other in filter(view.shows, near)
    ]
    return Explanation(f"{vector(tile)} {text}.", cells)
