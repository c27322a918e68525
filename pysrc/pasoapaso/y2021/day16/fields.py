"""Los campos que va leyendo el cursor, dibujados sobre la cinta de bits."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Grid,
    Key,
    Rect,
    Role,
    Span,
    Table,
    window,
)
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
    rows = window(-(-len(bits) // WIDTH), (cursor - 1) // WIDTH, ROWS)
    width = min(WIDTH, len(bits))
    shown = range(rows.start * width, rows.stop * width)

    def field_at(bit: int) -> Field:
        return fields[bisect_right(fields, bit, key=lambda f: f.start) - 1]

    def why(x: int, y: int) -> Explanation:
        bit = shown[y * width + x]
        if bit >= len(bits):
            return Explanation("Aquí ya se ha acabado la transmisión.")
        if bit >= fields[-1].end:
            return Explanation("Es relleno: ningún paquete llega a leerlo.")
        field = field_at(bit)
        inside = [
            at - shown.start for at in shown if field.start <= at < field.end
        ]
        return Explanation(
            f"El bit {number(bit)} es del campo «{field.name}»: "
            f"{field.bits}, es decir, {field.meaning}.",
            [(at % width, at // width, "ink") for at in inside],
        )

    cells = bytes(
        BYTES[ROLES[field_at(bit).name]] if bit < cursor else 0 for bit in shown
    )
    frames = []
    for y, row in enumerate(rows):
        left = max(fresh.start - row * width, 0) - 0.5
        right = min(cursor - row * width, width) - 0.5
        if left < right:
            frames.append(Rect(left, y - 0.5, right, y + 0.5, "ink", "", True))
    digits = f"{int(bits, 2):0{width // 4}X}" if len(bits) == width else ""
    return Grid(
        width,
        cells,
        LEGEND,
        "Los bits" if len(shown) >= len(bits) else "Los bits, junto al cursor",
        labels=[bits[bit : bit + 1] for bit in shown],
        columns=list(digits),
        marks=frames,
        explain=why,
    )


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
