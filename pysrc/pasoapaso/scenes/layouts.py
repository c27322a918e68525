"""Composiciones que se repiten de un día a otro."""

from collections.abc import Sequence

from pasoapaso.bits import Board
from pasoapaso.scenes.marks import Label, Mark, Rect
from pasoapaso.scenes.panels import Key
from pasoapaso.scenes.roles import Role

BITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


def paint(
    layers: Sequence[Board], width: int, height: int, stride: int
) -> bytes:
    """Un byte por casilla: en cuántas de las capas está encendida.

    En los tableros, cada fila empieza `stride` bits después de la anterior.
    """
    size = height * stride
    total = 0
    for board in layers:
        digits = f"{board & ((1 << size) - 1):b}".encode()
        total += int.from_bytes(digits.translate(BITS_TO_BYTES))
    cells = total.to_bytes(size, "little")
    return b"".join(cells[at : at + width] for at in range(0, size, stride))


def bars(
    heights: Sequence[float], roles: Sequence[Role], labels: Sequence[str] = ()
) -> list[Mark]:
    """Una barra en x = 0, 1, 2…, cada una con su rótulo encima."""
    marks: list[Mark] = [
        Rect(x - 0.4, 0, x + 0.4, height, role)
        for x, (height, role) in enumerate(zip(heights, roles, strict=True))
    ]
    for x, label in enumerate(labels):
        marks.append(Label(x, heights[x], label, "above"))
    return marks


def framed(x: float, y: float, reach: float = 0.5, role: Role = "ink") -> Rect:
    """Un marco en torno a una casilla."""
    return Rect(x - reach, y - reach, x + reach, y + reach, role, outline=True)


def boxed(x: int, y: int, width: int, height: int, role: Role = "ink") -> Rect:
    """Un marco en torno a un bloque de casillas, que empieza en (x, y)."""
    left, top = x - 0.5, y - 0.5
    return Rect(left, top, left + width, top + height, role, outline=True)


def unlisted(legend: Sequence[Key]) -> list[Key]:
    """Los mismos colores, para un panel que no repite la leyenda."""
    return [key._replace(label="") for key in legend]


def window(length: int, focus: int, size: int) -> range:
    """Los `size` índices de una lista larga que rodean a `focus`."""
    start = max(0, min(focus - size // 2, length - size))
    return range(start, min(start + size, length))
