"""Los campos que va leyendo el cursor, dibujados sobre la cinta de bits."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pasoapaso.scenes import Cell, Grid, Key, Rect, Role, Span, Table, tapes
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day16.solution import Reader, read_packet

KINDS = [
    "suma",
    "producto",
    "mínimo",
    "máximo",
    "literal",
    "mayor que",
    "menor que",
    "igual a",
]
ROLES: dict[str, Role] = {
    "versión": "c1",
    "tipo": "c3",
    "modo": "pending",
    "aviso": "pending",
    "cuenta": "c2",
    "longitud": "c2",
    "grupo": "soft",
}
LEGEND = [
    Key("", "empty"),
    Key("Versión", "c1"),
    Key("Tipo", "c3"),
    Key("Modo, aviso", "pending"),
    Key("Tamaño", "c2"),
    Key("Número", "soft"),
]
BYTES = {key.role: byte for byte, key in enumerate(LEGEND)}
WIDTH, ROWS = 24, 6  # Lo que se ve de la cinta.


class Field(NamedTuple):
    """Una llamada a `take`."""

    start: int
    end: int
    name: str
    value: int

    @property
    def bits(self) -> str:
        """Lo que leyó."""
        return f"{self.value:0{self.end - self.start}b}"

    @property
    def meaning(self) -> str:
        """Lo que significa, en un par de palabras."""
        if self.name == "tipo":
            return KINDS[self.value]
        if self.name == "modo":
            return "por hijos" if self.value else "por bits"
        if self.name == "aviso":
            return "siguen más" if self.value else "el último"
        unit = {"cuenta": "hijo", "longitud": "bit"}.get(self.name)
        return count(self.value, unit) if unit else str(self.value)


class Recorder(Reader):
    """Un cursor que apunta todo lo que le piden."""

    def __init__(self, bits: str) -> None:
        super().__init__(bits)
        self.fields: list[Field] = []

    def take(self, width: int, field: str) -> int:
        """Lo mismo que lee el cursor corriente."""
        value = super().take(width, field)
        name = field.split()[-1]
        self.fields.append(Field(self.at - width, self.at, name, value))
        return value


def record(bits: str) -> list[Field]:
    """Todos los campos de la transmisión, en orden."""
    recorder = Recorder(bits)
    read_packet(recorder)
    return recorder.fields


def tape(bits: str, fields: list[Field], fresh: range) -> Grid:
    """La cinta alrededor del cursor, con un marco en lo recién leído."""
    cursor = fresh.stop
    shown, width, _ = view = tapes.tape(len(bits), WIDTH, cursor - 1, ROWS)

    def field_at(bit: int) -> Field:
        return fields[bisect_right(fields, bit, key=lambda f: f.start) - 1]

    def why(bit: int) -> tapes.Story:
        if bit >= len(bits):
            return "Aquí ya se ha acabado la transmisión.", []
        if bit >= fields[-1].end:
            return "Es relleno: ningún paquete llega a leerlo.", []
        field = field_at(bit)
        text = f"El bit {number(bit)} es del campo «{field.name}»: "
        text += f"{field.bits}, es decir, {field.meaning}."
        return text, range(field.start, field.end)

    cells = (BYTES[ROLES[field_at(bit).name]] for bit in shown if bit < cursor)
    frames = []
    for y, start in enumerate(shown[::width]):
        left = max(fresh.start - start, 0) - 0.5
        right = min(cursor - start, width) - 0.5
        if left < right:
            frames.append(Rect(left, y - 0.5, right, y + 0.5, "ink", "", True))
    digits = f"{int(bits, 2):0{width // 4}X}" if len(bits) == width else ""
    title = "Los bits" + ", junto al cursor" * (len(shown) < len(bits))
    grid = view.grid(cells, LEGEND, why, title, bits[shown.start : shown.stop])
    return grid._replace(columns=list(digits), marks=frames)


def card(fields: Sequence[Field], title: str) -> Table:
    """Los campos de un paquete; de un número largo, los últimos grupos."""
    rows: list[list[Cell]] = []
    for field in fields:
        bits = Span(field.bits, ROLES[field.name])
        if field.name == "grupo":
            flag, meaning = rows.pop()[1:]
            assert isinstance(flag, Span)
            rows.append(["grupo", [flag, " ", bits], meaning])
        else:
            rows.append([field.name, bits, field.meaning])
    if len(rows) > 5:
        rows[2:-2] = [["…", count(len(rows) - 4, "grupo"), ""]]
    rows += [[" ", "", ""]] * (5 - len(rows))
    return Table(["Campo", "Bits", "Dice"], rows, title=title)
