"""Los tres paneles con los que se dibuja todo. Son solo datos."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pasoapaso.scenes.marks import Mark
from pasoapaso.scenes.roles import Role


class Key(NamedTuple):
    """Una entrada de la leyenda. Sin `label`, se dibuja pero no se lista."""

    label: str
    role: Role
    symbol: str = ""  # Se escribe en la casilla, y en `grid_text`.


class Ramp(NamedTuple):
    """Una escala continua para los bytes que la leyenda no cubre."""

    label: str
    low: str
    high: str
    top: int = 255  # El byte que recibe el color más intenso.


class Explanation(NamedTuple):
    """Por qué le pasa lo que le pasa a una casilla, y cuáles intervienen."""

    text: str
    cells: Sequence[tuple[int, int, Role]] = ()
    marks: Sequence[Mark] = ()


class Grid(NamedTuple):
    """Una cuadrícula: un byte por casilla, fila a fila, de arriba abajo.

    Cada byte es un índice de `legend`; los demás van a `ramp`. `columns` y
    `rows` rotulan bandas iguales: de una casilla o, si son más anchas, bloques.
    """

    width: int
    cells: bytes
    legend: Sequence[Key]
    title: str = ""
    ramp: Ramp | None = None
    labels: Sequence[str] = ()  # Un texto por casilla, en vez del símbolo.
    columns: Sequence[str] = ()
    rows: Sequence[str] = ()
    hexagonal: bool = False  # Las filas impares, media casilla a la derecha.
    marks: Sequence[Mark] = ()
    explain: Callable[[int, int], Explanation] | None = None  # Recibe x, y.

    @property
    def height(self) -> int:
        """Cuántas filas tiene."""
        return len(self.cells) // self.width


class Axis(NamedTuple):
    """Un eje. Si `low` es mayor que `high`, va al revés."""

    low: float
    high: float
    label: str = ""
    ticks: Sequence[tuple[float, str]] | None = None  # Con (), queda oculto.
    log: bool = False


class Plot(NamedTuple):
    """Unas marcas sobre dos ejes: barras, curvas, árboles, grafos."""

    x: Axis
    y: Axis
    marks: Sequence[Mark]
    legend: Sequence[Key] = ()
    title: str = ""
    same_scale: bool = False  # Para mapas: una unidad mide igual en x y en y.
    aspect: float = 1.8  # El ancho entre el alto.


class Span(NamedTuple):
    """Un trozo de texto con un papel."""

    text: str
    role: Role


Cell = str | Span | list[str | Span]


class Table(NamedTuple):
    """Filas de texto: listados, pilas, recuentos."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    legend: Sequence[Key] = ()
    title: str = ""


Panel = Grid | Plot | Table
