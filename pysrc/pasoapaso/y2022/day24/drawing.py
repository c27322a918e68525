"""El valle en un minuto, y por qué se llega o no a cada casilla."""

from collections.abc import Sequence

from pasoapaso.bits import Board
from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Role,
    grid_text,
    paint,
    titled,
    unlisted,
)
from pasoapaso.spanish import listing, number
from pasoapaso.y2022.day24.solution import Valley, Winds

ARROWS = "><v^"
HEADINGS = (1, 0), (-1, 0), (0, 1), (0, -1)
STORMS = ARROWS + "234"
LEGEND = [
    Key("", "empty", "."),
    Key("", "plain", "#"),
    Key("Podríamos estar aquí", "strong", "E"),
    *(Key("Ventisca" * (s == ">"), "muted", s) for s in STORMS),
    *(
        Key("Ventisca donde ya estuvimos" * (s == ">"), "soft", s)
        for s in STORMS
    ),
]
CLEAR, WALL, CLOUD, STORM = range(4)


def _code(layers: int) -> int:
    """El byte de la leyenda, dado un bit por cada capa que pinta `chart`."""
    arrows = [arrow for at, arrow in enumerate(ARROWS) if layers >> at & 1]
    if layers & 16:
        return CLOUD
    if not arrows:
        return CLEAR if layers & 32 else WALL
    symbol = arrows[0] if len(arrows) == 1 else str(len(arrows))
    return STORM + STORMS.index(symbol) + len(STORMS) * bool(layers & 64)


CODES = bytes(map(_code, range(256)))


def chart(
    valley: Valley, winds: Winds, cloud: Board = 0, trodden: Board | None = None
) -> Grid:
    """El mapa. Las ventiscas que pasan sobre `trodden` salen teñidas."""
    ground = valley.inside | valley.entrance | valley.exit
    width, height = valley.stride, valley.height + 2
    layers = sum(
        int.from_bytes(paint([board], width, height, width)) << at
        for at, board in enumerate([*winds, cloud, ground, trodden or 0])
    )
    legend = LEGEND[: -len(STORMS)] if trodden is None else LEGEND
    if not cloud:
        legend = unlisted(legend)
    return Grid(width, layers.to_bytes(width * height).translate(CODES), legend)


def as_text(grid: Grid) -> str:
    """El valle como lo dibuja el puzle, pero con muchas «E»."""
    heading = "Con una «E» en cada casilla donde podríamos estar"
    return titled(heading, [grid_text(grid)])


def place(valley: Valley, bit: Board) -> tuple[int, int]:
    """La columna y la fila del bit más alto de un tablero."""
    y, x = divmod(bit.bit_length() - 1, valley.stride)
    return x, y


def has(valley: Valley, board: Board, x: int, y: int) -> bool:
    """Si el tablero tiene esa casilla."""
    return y >= 0 and bool(board >> y * valley.stride + x & 1)


def suspects(
    valley: Valley, minute: int, x: int, y: int
) -> Sequence[tuple[int, int, bool]]:
    """De dónde tendría que haber salido cada viento, y si salió."""
    origins = [
        (
            (x - 1 - dx * minute) % valley.width + 1,
            (y - 1 - dy * minute) % valley.height + 1,
        )
        for dx, dy in HEADINGS
    ]
    return [
        (*origin, has(valley, board, *origin))
        for origin, board in zip(origins, valley.winds, strict=True)
    ]


def why(
    valley: Valley, minute: int, before: Board, cloud: Board, x: int, y: int
) -> Explanation:
    """Qué ventiscas hay ahí, o cómo se llega desde la nube anterior."""
    is_door = has(valley, valley.entrance | valley.exit, x, y)
    if not is_door and not has(valley, valley.inside, x, y):
        return Explanation("Es muro. La ventisca que llega sale por enfrente.")
    found = zip(ARROWS, suspects(valley, minute, x, y), strict=True)
    storms = [
        f"la «{arrow}» que empezó en la columna {i - 1}, fila {j - 1}"
        for arrow, (i, j, is_there) in found
        if is_there and not is_door
    ]
    if storms:
        verb = "pasa" if len(storms) == 1 else "pasan"
        return Explanation(
            f"En el minuto {number(minute)} {verb} por aquí {listing(storms)}."
        )
    state = "Es una puerta, siempre a salvo" if is_door else "Está despejada"
    if not has(valley, cloud, x, y):
        return Explanation(f"{state}, pero no hay forma de estar aquí ahora.")
    sources: list[tuple[int, int, Role]] = [
        (x + dx, y + dy, "active")
        for dx, dy in [(0, 0), *HEADINGS]
        if has(valley, before, x + dx, y + dy)
    ]
    if not sources:
        return Explanation(f"{state}. De aquí salimos.")
    return Explanation(
        f"{state}. Se llega desde lo marcado, donde podíamos estar hace un "
        "minuto.",
        sources,
    )
