"""La imagen gira hasta que asoman los monstruos, y se descuentan uno a uno."""

from collections.abc import Sequence
from functools import partial

from pasoapaso.bits import positions
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Rect,
    grid_text,
    thin,
    unlisted,
)
from pasoapaso.scenes.maps import crop
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day20.explain import why_rough
from pasoapaso.y2020.day20.monsters import (
    HEIGHT,
    LENGTH,
    MONSTER,
    Survey,
    best_views,
    survey,
)
from pasoapaso.y2020.day20.panels import LENS, TURNS, affordable, inked
from pasoapaso.y2020.day20.pieces import Picture, orientations

WAVE, BODY, SHARED = 1, 2, 3
KEYS = [
    Key("", "empty", "."),
    Key("Oleaje", "soft", "#"),
    Key("Monstruo", "bad", "O"),
    Key("De varios monstruos", "c1", "@"),
]


def hunting(image: Picture, answer: int, first: int = 0) -> Frames:
    """Las posturas que no valen y, en la buena, cada monstruo.

    Sus pasos se numeran desde `first`.
    """
    best, poses = best_views(image)[0], orientations(image)
    turn, most = poses.index(best.picture), affordable(len(image) ** 2, 50)
    for tried, pose in thin(poses[:turn], most) if turn else ():
        view = survey(pose)
        seen = view.monsters.bit_count()
        news = f"solo {count(seen, 'monstruo')}" if seen else "ningún monstruo"
        yield Frame(
            f"La imagen sin bordes, {TURNS[tried]}: {news}.",
            _overview(view, _water(view)),
            step=first + tried,
            state=partial("\n".join, pose),
        )
    cells, boxes = _water(best), _boxes(best)
    news = "¡aquí hay algo!" if boxes else "ningún monstruo."
    caption = f"La imagen sin bordes, {TURNS[turn]}: {news}"

    def frame(caption: str, panels: list[Grid], monsters: int) -> Frame:
        return Frame(
            caption,
            panels,
            stats={"Monstruos": monsters, "Oleaje": cells.count(WAVE)},
            step=first + turn + monsters,
            state=lambda: grid_text(panels[0]).replace("@", "O"),
        )

    yield frame(caption, _overview(best, cells, boxes[:1]), 0)
    shown = dict(thin(boxes, most))
    for done, (x, y) in enumerate(boxes):
        fresh = _cover(cells, len(image), x, y)
        if done in shown:
            box = Rect(x - 1, y - 1, x + LENGTH, y + HEIGHT, "ink", "", True)
            yield frame(
                f"Monstruo {done + 1} de {len(boxes)}: "
                f"{count(fresh, 'casilla')} menos de oleaje.",
                [_grid(best, cells, [box]), *_close_up(best, cells, x, y)],
                done + 1,
            )
    found = (
        f"Con {count(len(boxes), 'monstruo')} a la vista,"
        if boxes
        else "No hay monstruos en ninguna de las ocho posturas, así que"
    )
    yield frame(
        f"{found} el oleaje es {number(answer)}.",
        _overview(best, cells, boxes[-1:]),
        len(boxes),
    )._replace(answer=answer)


def _boxes(view: Survey) -> list[tuple[int, int]]:
    places = positions(view.monsters)
    return [(at % view.stride, at // view.stride) for at in places]


def _water(view: Survey) -> bytearray:
    return bytearray(inked("".join(view.picture), 0))


def _cover(cells: bytearray, width: int, x: int, y: int) -> int:
    """Pinta un monstruo, y dice cuántas de sus casillas eran aún oleaje."""
    body = [(y + dy) * width + x + dx for dx, dy in MONSTER]
    fresh = sum(cells[at] == WAVE for at in body)
    for at in body:
        cells[at] = BODY if cells[at] == WAVE else SHARED
    return fresh


def _overview(
    view: Survey, cells: bytearray, boxes: Sequence[tuple[int, int]] = ()
) -> list[Grid]:
    """La imagen y, de cerca, la primera de esas cajas o una esquina."""
    x, y = boxes[0] if boxes else (0, 0)
    return [_grid(view, cells), *_close_up(view, cells, x, y)]


def _close_up(view: Survey, cells: bytearray, x: int, y: int) -> list[Grid]:
    """Los alrededores de un monstruo, si la imagen es grande para verlo."""
    width = len(view.picture)
    if width <= LENS:
        return []
    whole = Grid(width, bytes(cells), unlisted(KEYS), "De cerca")
    return [crop(whole, (x + LENGTH // 2, y + 1), LENS, LENS)]


def _grid(view: Survey, cells: bytearray, marks: Sequence[Mark] = ()) -> Grid:
    return Grid(
        len(view.picture),
        bytes(cells),
        KEYS if SHARED in cells else KEYS[:SHARED],
        marks=marks,
        explain=partial(why_rough, view.picture, _boxes(view)),
    )
