"""Por qué una casilla está donde está, y de qué forma parte."""

from pasoapaso.scenes import Explanation, Link, Mark, Role
from pasoapaso.spanish import count, listing
from pasoapaso.y2020.day20.assembly import Mosaic
from pasoapaso.y2020.day20.monsters import HEIGHT, LENGTH, MONSTER
from pasoapaso.y2020.day20.panels import SIDE_NAMES, TURNS, Desk
from pasoapaso.y2020.day20.pieces import Owners, Picture, edges

MOST_NAMED = 4


def partners(owners: Owners, number: int, edge: str) -> list[int]:
    """Las otras piezas que tienen ese borde."""
    return sorted(owners[edge] - {number})


def naming(numbers: list[int]) -> str:
    """«la 1013 y la 2207» o, si son muchas, cuántas."""
    if len(numbers) > MOST_NAMED:
        return count(len(numbers), "pieza")
    return listing(f"la {number}" for number in numbers)


def why_paired(
    desk: Desk, pieces: Mosaic, owners: Owners, x: int, y: int
) -> Explanation:
    """Con quién comparte un borde, o cuántos tiene sueltos su pieza."""
    slot, side = desk.locate(x, y)
    number, _, picture = pieces[slot]
    if side is None:
        lone = sum(len(owners[edge]) == 1 for edge in edges(picture))
        return Explanation(
            f"Es el interior de la pieza {number}, que tiene "
            f"{count(lone, 'borde')} sin pareja.",
            marks=[desk.outline(slot, "ink")],
        )
    edge = edges(picture)[side]
    others = partners(owners, number, edge)
    marks: list[Mark] = [desk.outline(slot, "bad", side)]
    for at, other in enumerate(pieces):
        if other.number in others[:MOST_NAMED]:
            twin = [e in (edge, edge[::-1]) for e in edges(other.picture)]
            marks.append(desk.outline(at, "bad", twin.index(True)))
            marks.append(Link(*desk.centre(slot), *desk.centre(at), "bad"))
    fate = (
        f"está también en {naming(others)}"
        if others
        else "no está en ninguna otra: da al exterior"
    )
    text = f"El borde {SIDE_NAMES[side]} de la {number}, «{edge}», {fate}."
    return Explanation(text, marks=marks)


def why_placed(
    desk: Desk, mosaic: Mosaic, placed: int, x: int, y: int
) -> Explanation:
    """Qué pieza ocupa ese hueco, y qué vecinas lo han decidido."""
    slot, _ = desk.locate(x, y)
    if slot >= placed:
        return Explanation(
            "Este hueco aún no está resuelto: lo deciden las piezas que "
            "queden a su izquierda y encima."
        )
    number, turn, picture = mosaic[slot]
    row, column = divmod(slot, desk.across)
    reasons, marks = [], [desk.outline(slot, "ink")]
    for side, step in (3, bool(column)), (0, desk.across * bool(row)):
        if step:
            reasons.append(
                f"su borde {SIDE_NAMES[side]}, «{edges(picture)[side]}», "
                f"casa con la {mosaic[slot - step].number}"
            )
            marks.append(desk.outline(slot - step, "bad", (side + 2) % 4))
    reason = listing(reasons) or "es la esquina por la que empezamos"
    text = f"Aquí va la {number}, {TURNS[turn]}: {reason}."
    return Explanation(text, marks=marks)


def why_rough(
    picture: Picture, boxes: list[tuple[int, int]], x: int, y: int
) -> Explanation:
    """De qué monstruos es una casilla, o qué le falta al más parecido."""
    if picture[y][x] == ".":
        return Explanation("Es agua en calma: solo cuentan los «#».")
    if covering := [(a, b) for a, b in boxes if (x - a, y - b) in MONSTER]:
        return Explanation(
            "Es de un monstruo: sus 15 casillas tienen «#». No es oleaje."
            if len(covering) == 1
            else f"Es de {len(covering)} monstruos, pero se resta una vez.",
            [
                (a + dx, b + dy, "ink")
                for a, b in covering
                for dx, dy in MONSTER
            ],
        )
    bodies = [
        [(x - px + dx, y - py + dy) for dx, dy in MONSTER]
        for px, py in MONSTER
        if 0 <= x - px <= len(picture) - LENGTH
        and 0 <= y - py <= len(picture) - HEIGHT
    ]
    if not bodies:
        return Explanation("Es oleaje: no cabe un monstruo que pase por aquí.")
    closest = max(bodies, key=lambda c: sum(picture[b][a] == "#" for a, b in c))
    cells: list[tuple[int, int, Role]] = [
        (a, b, "good" if picture[b][a] == "#" else "bad") for a, b in closest
    ]
    hits = sum(role == "good" for *_, role in cells)
    return Explanation(
        f"Es oleaje: el monstruo que mejor encaja aquí solo encuentra {hits} "
        "de sus 15 casillas.",
        cells,
    )
