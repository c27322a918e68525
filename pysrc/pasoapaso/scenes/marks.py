"""Marcas: lo que se dibuja en una gráfica o encima de una cuadrícula.

Van en las unidades de los ejes. En una cuadrícula, (x, y) es el centro de la
casilla de la columna x y la fila y. Las líneas «muted» salen discontinuas.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pasoapaso.scenes.roles import Role


class Point(NamedTuple):
    """Un punto. Con `label`, un nodo que lleva ese texto dentro."""

    x: float
    y: float
    role: Role = "plain"
    label: str = ""


class Link(NamedTuple):
    """Un segmento, o un arco que se aparta `bend` veces su longitud."""

    x1: float
    y1: float
    x2: float
    y2: float
    role: Role = "plain"
    label: str = ""
    arrow: bool = False
    bend: float = 0  # Si es positivo, hacia la izquierda según se avanza.


class Path(NamedTuple):
    """Una línea quebrada o, con `dotted`, solo sus puntos."""

    points: Sequence[tuple[float, float]]
    role: Role = "plain"
    dotted: bool = False


class Area(NamedTuple):
    """Un polígono relleno, sin borde."""

    points: Sequence[tuple[float, float]]
    role: Role = "plain"


class Rect(NamedTuple):
    """Un rectángulo, por dos esquinas opuestas; `label` va dentro, si cabe."""

    x1: float
    y1: float
    x2: float
    y2: float
    role: Role = "plain"
    label: str = ""
    outline: bool = False


class Label(NamedTuple):
    """Un texto, a un lado del punto (x, y)."""

    x: float
    y: float
    text: str
    side: Literal["center", "above", "below", "left", "right"] = "center"


Mark = Point | Link | Path | Area | Rect | Label
