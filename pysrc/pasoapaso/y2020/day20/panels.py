"""Una mesa con piezas encima, casilla a casilla."""

from collections.abc import Callable, Collection, Sequence
from math import isqrt

from pasoapaso.scenes import Explanation, Grid, Key, Mark, Rect, Role
from pasoapaso.y2020.day20.pieces import Picture

# Cada tinta son dos bytes seguidos: el de «.» y el de «#». El 0 es la mesa.
INSIDE, BORDER, MARKED = 1, 3, 5
TOP, RIGHT, BOTTOM, LEFT = SIDES = range(4)  # En el orden de `Edges`.
SIDE_NAMES = "de arriba", "derecho", "de abajo", "izquierdo"
TURNS = (
    "tal como viene",
    "girada a la derecha",
    "girada media vuelta",
    "girada a la izquierda",
    "volteada",
    "girada a la derecha y volteada",
    "girada media vuelta y volteada",
    "girada a la izquierda y volteada",
)
# El lado de la vista de cerca. Una imagen mayor la lleva siempre,
# y una menor, nunca: así la escena no cambia de alto.
LENS = 24
MOST_CELLS = 5_000_000  # Entre los fotogramas de una misma etapa.


def legend(border: str, marked: str, inside: str = "Imagen") -> list[Key]:
    """Las tres tintas, con el nombre que tienen en esta escena."""
    return [
        Key("", "empty", " "),
        Key("", "soft", "."),
        Key(inside, "strong", "#"),
        Key("", "muted", "."),
        Key(border, "plain", "#"),
        Key("", "pending", "."),
        Key(marked, "active", "#"),
    ]


def inked(text: str, ink: int) -> bytes:
    """Los bytes de unas casillas pintadas con esa tinta."""
    table = bytes.maketrans(b".#", bytes([ink, ink + 1]))
    return text.encode().translate(table)


def side_slice(side: int, size: int) -> slice:
    """Dónde queda ese borde entre las casillas de una pieza."""
    return (
        slice(0, size),
        slice(size - 1, None, size),
        slice(-size, None),
        slice(0, None, size),
    )[side]


def affordable(cells: int, most: int) -> int:
    """Cuántos fotogramas de ese tamaño nos podemos permitir."""
    return max(2, min(most, MOST_CELLS // cells))


class Desk:
    """Huecos en orden de lectura, `across` por fila, para piezas de `size`."""

    def __init__(self, across: int, down: int, size: int) -> None:
        self.across, self.down, self.size = across, down, size
        self.cells = bytearray(across * down * size**2)

    @classmethod
    def of(cls, pictures: Sequence[Picture]) -> "Desk":
        """Una mesa cuadrada y vacía, en la que caben esas piezas."""
        side = isqrt(len(pictures))
        return cls(side, side, len(pictures[0]))

    def put(
        self,
        slot: int,
        picture: Picture,
        marked: Collection[int] = (),
        inks: tuple[int, int] = (INSIDE, BORDER),
    ) -> None:
        """Pinta una pieza, con los lados `marked` resaltados."""
        text, size = "".join(picture), self.size
        tile = bytearray(inked(text, inks[0]))
        for sides, ink in (SIDES, inks[1]), (marked, MARKED):
            for side in sides:
                where = side_slice(side, size)
                tile[where] = inked(text[where], ink)
        left, top = self.origin(slot)
        for y in range(size):
            at = (top + y) * self.across * size + left
            self.cells[at : at + size] = tile[y * size : (y + 1) * size]

    def copy(self) -> "Desk":
        """Otra mesa igual, para pintar encima algo pasajero."""
        twin = Desk(self.across, self.down, self.size)
        twin.cells[:] = self.cells
        return twin

    def origin(self, slot: int) -> tuple[int, int]:
        """La primera casilla de un hueco."""
        row, column = divmod(slot, self.across)
        return column * self.size, row * self.size

    def centre(self, slot: int) -> tuple[float, float]:
        """El centro de un hueco."""
        x, y = self.origin(slot)
        return x + (self.size - 1) / 2, y + (self.size - 1) / 2

    def locate(self, x: int, y: int) -> tuple[int, int | None]:
        """El hueco de una casilla y, si es de un borde, de cuál."""
        (column, dx), (row, dy) = divmod(x, self.size), divmod(y, self.size)
        touches = [dy == 0, dx == self.size - 1, dy == self.size - 1, dx == 0]
        side = touches.index(True) if any(touches) else None
        return row * self.across + column, side

    def outline(self, slot: int, role: Role, side: int | None = None) -> Rect:
        """Un marco alrededor de un hueco, o de uno de sus bordes."""
        (x, y), last = self.origin(slot), self.size - 1
        x1, y1 = x + last * (side == RIGHT), y + last * (side == BOTTOM)
        x2, y2 = x + last * (side != LEFT), y + last * (side != TOP)
        return Rect(x1 - 0.49, y1 - 0.49, x2 + 0.49, y2 + 0.49, role, "", True)

    def grid(
        self,
        keys: Sequence[Key],
        title: str = "",
        marks: Sequence[Mark] = (),
        explain: Callable[[int, int], Explanation] | None = None,
    ) -> Grid:
        """La mesa tal como está ahora, con una rendija entre pieza y pieza."""
        return Grid(
            self.across * self.size,
            bytes(self.cells),
            keys,
            title,
            columns=[""] * self.across,
            rows=[""] * self.down,
            marks=marks,
            explain=explain,
        )
