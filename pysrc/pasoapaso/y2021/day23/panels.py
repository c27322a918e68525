"""La madriguera, como cuadrícula."""

from collections.abc import Mapping, Sequence

from pasoapaso.scenes import CATEGORIES, Grid, Key, Link, Mark, Rect, Role
from pasoapaso.y2021.day23.model import ENERGY, HOME, KINDS, Burrow
from pasoapaso.y2021.day23.replay import Place, occupants

WIDTH = 13
ROLES = dict(zip(KINDS, CATEGORIES, strict=False))
LEGEND = [
    Key("", "muted", "#"),
    Key("", "empty", "."),
    *[Key(f"× {ENERGY[kind]}", ROLES[kind], kind) for kind in KINDS],
]
BYTES = {key.symbol: byte for byte, key in enumerate(LEGEND)}

Note = tuple[Key, str]  # Cómo se pinta una casilla libre, y qué pone en ella.


def on_grid(place: Place) -> tuple[int, int]:
    """La casilla de la cuadrícula, que tiene paredes alrededor."""
    return place[0] + 1, place[1] + 1


def draw(
    burrow: Burrow,
    notes: Mapping[Place, Note] | None = None,
    keys: Sequence[Key] = (),
    marks: Sequence[Mark] = (),
) -> Grid:
    """El plano, con cada sala rotulada; `keys` son las que usan las notas."""
    cells, depth = occupants(burrow), len(burrow.rooms[0])
    codes, labels = bytearray(), []
    for y in range(-1, depth + 2):
        for x in range(-1, WIDTH - 1):
            symbol = cells.get((x, y), "#")
            code, label = BYTES[symbol], symbol.strip("#.")
            if notes and (x, y) in notes:
                key, label = notes[x, y]
                code = len(LEGEND) + keys.index(key)
            codes.append(code)
            labels.append(label)
    for kind, door in HOME.items():
        labels[(depth + 2) * WIDTH + door + 1] = kind.lower()
    signs = [
        Rect(door + 0.55, depth + 1.55, door + 1.45, depth + 1.7, ROLES[kind])
        for kind, door in HOME.items()
    ]
    return Grid(
        WIDTH,
        bytes(codes),
        [*LEGEND, *keys],
        labels=labels,
        marks=[*signs, *marks],
    )


def ring(place: Place, role: Role = "ink") -> Rect:
    """Un marco alrededor de la casilla."""
    x, y = on_grid(place)
    return Rect(x - 0.48, y - 0.48, x + 0.48, y + 0.48, role, outline=True)


def arrow(start: int, end: int, height: float, role: Role) -> Link:
    """Una flecha a lo largo del pasillo, dibujada sobre el techo."""
    return Link(start + 1, height, end + 1, height, role, arrow=True)
