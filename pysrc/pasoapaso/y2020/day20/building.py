"""El montaje, pieza a pieza: cada una llega como venía y luego se gira."""

from functools import partial

from pasoapaso.scenes import Frame, Frames, Grid, thin, titled
from pasoapaso.y2020.day20.assembly import Mosaic
from pasoapaso.y2020.day20.explain import naming, why_placed
from pasoapaso.y2020.day20.panels import (
    BOTTOM,
    LEFT,
    LENS,
    RIGHT,
    TOP,
    TURNS,
    Desk,
    affordable,
    legend,
)
from pasoapaso.y2020.day20.pieces import Picture, Tiles, edges

KEYS = legend("Borde", "Borde que debe casar")
UNLISTED = legend("", "", "")


def building(tiles: Tiles, mosaic: Mosaic) -> Frames:
    """Las piezas van ocupando su sitio; al final, el mosaico entero."""
    desk = Desk.of(list(tiles.values()))
    shown = dict(thin(mosaic, affordable(2 * len(desk.cells), 150)))
    skipping = " Nos saltamos algunas." if len(shown) < len(mosaic) else ""
    for slot, (number, turn, picture) in enumerate(mosaic):
        if slot in shown:
            near = _neighbours(desk, slot)
            names = naming([mosaic[at].number for at in near.values()])
            count = f"Pieza {slot + 1} de {len(mosaic)}"
            if turn and not skipping:
                news = (
                    f"la {number} tiene lo que busca el hueco, pero mal puesto"
                    if near
                    else f"empezamos por una esquina, la {number}"
                )
                yield _frame(
                    f"{count}: {news}.", desk, mosaic, slot, tiles[number]
                )
            fit = f"casa con {names}" if near else "hace de esquina"
            caption = f"{count}: {TURNS[turn]}, la {number} {fit}.{skipping}"
            yield _frame(caption, desk, mosaic, slot, picture)
        desk.put(slot, picture)
    explain = partial(why_placed, desk, mosaic, len(mosaic))
    yield Frame(
        "Todo encaja. Los bordes ya han hecho su trabajo: vamos a quitarlos.",
        [
            desk.grid(legend("Borde", ""), "El mosaico", explain=explain),
            *_close_up(desk, len(mosaic) - 1, outlined=False),
        ],
        stats={"Piezas": len(mosaic)},
        step=len(mosaic),
        state=partial(laid_out, mosaic, desk.across),
    )


def laid_out(placed: Mosaic, across: int) -> str:
    """Los números de las piezas puestas y, debajo, las piezas."""
    bands = [placed[at : at + across] for at in range(0, len(placed), across)]
    numbers = (" ".join(str(piece.number) for piece in band) for band in bands)
    blocks = [
        titled(
            "Piezas puestas (tu mosaico puede salir girado o volteado)", numbers
        )
    ]
    for band in bands:
        rows = zip(*(piece.picture for piece in band), strict=True)
        blocks.append("\n".join(map(" ".join, rows)))
    return "\n\n".join(blocks)


def _neighbours(desk: Desk, slot: int) -> dict[int, int]:
    """Por cada lado que ya tiene vecina, el hueco de esta."""
    row, column = divmod(slot, desk.across)
    left = {LEFT: slot - 1} if column else {}
    return left | ({TOP: slot - desk.across} if row else {})


def _frame(
    caption: str, desk: Desk, mosaic: Mosaic, slot: int, picture: Picture
) -> Frame:
    """El hueco `slot`, con su pieza en la postura `picture`."""
    near, final = _neighbours(desk, slot), edges(mosaic[slot].picture)
    sides = list(near or (TOP, LEFT))
    settled = slot + (picture == mosaic[slot].picture)
    if settled == slot:
        wanted = {final[side][::way] for side in sides for way in (1, -1)}
        sides = [s for s, edge in enumerate(edges(picture)) if edge in wanted]
    now = desk.copy()
    now.put(slot, picture, sides)
    for side, at in near.items():
        now.put(at, mosaic[at].picture, [RIGHT if side == LEFT else BOTTOM])
    explain = partial(why_placed, desk, mosaic, settled)
    whole = now.grid(KEYS, "El mosaico", [now.outline(slot, "bad")], explain)
    return Frame(
        caption,
        [whole, *_close_up(now, slot)],
        stats={"Piezas": settled},
        step=settled,
        state=partial(laid_out, mosaic[:settled], desk.across),
    )


def _close_up(desk: Desk, slot: int, outlined: bool = True) -> list[Grid]:
    """Ese hueco y sus vecinos, si el mosaico es grande para verlos."""
    if desk.across * (desk.size - 2) <= LENS:
        return []
    lens, size = Desk(2, 2, desk.size), desk.size
    x, y = desk.origin(slot)
    left, top = max(x - size, 0), max(y - size, 0)
    starts = ((top + dy) * desk.across * size + left for dy in range(2 * size))
    lens.cells[:] = b"".join(desk.cells[at : at + 2 * size] for at in starts)
    focus = lens.outline(bool(x) + 2 * bool(y), "bad")
    return [lens.grid(UNLISTED, "De cerca", [focus] if outlined else [])]
