"""Los elfos, como texto o en un tablero de bits, y el paso de uno al otro."""

from typing import NamedTuple

from pasoapaso.bits import Board, pack

SYMBOLS = str.maketrans("01", ".#")


class Box(NamedTuple):
    """Un rectángulo, en las coordenadas de la entrada."""

    left: int
    top: int
    width: int
    height: int

    def grown(self, margin: int) -> "Box":
        """Con ese margen por los cuatro lados."""
        left, top, width, height = self
        more = 2 * margin
        return Box(left - margin, top - margin, width + more, height + more)


class Grove(NamedTuple):
    """Un bit por casilla del rectángulo, fila tras fila."""

    elves: Board
    box: Box

    def rows(self) -> list[str]:
        """El rectángulo entero, escrito como la entrada."""
        width, size = self.box.width, self.box.width * self.box.height
        cells = f"{self.elves:0{size}b}"[::-1].translate(SYMBOLS)
        return [cells[at : at + width] for at in range(0, size, width)]

    def bounds(self) -> Box:
        """El menor rectángulo que contiene a todos los elfos."""
        rows = {y: row for y, row in enumerate(self.rows()) if "#" in row}
        left = min(row.find("#") for row in rows.values())
        right = max(row.rfind("#") for row in rows.values())
        corner = self.box.left + left, self.box.top + min(rows)
        return Box(*corner, right - left + 1, max(rows) - min(rows) + 1)

    def moved_to(self, box: Box) -> "Grove":
        """Los mismos elfos en otro rectángulo, donde deben caber."""
        left, top = self.box.left - box.left, self.box.top - box.top
        rows = [
            ("." * left + row[max(-left, 0) :]).ljust(box.width)[: box.width]
            for row in [""] * top + self.rows()[max(-top, 0) :]
        ]
        return Grove(pack("".join(rows), "#"), box)


def rim(box: Box) -> Board:
    """Las casillas del borde."""
    wall, room = "#" * box.width, "#" + "." * (box.width - 2) + "#"
    return pack(wall + room * (box.height - 2) + wall, "#")


def as_text(grove: Grove) -> str:
    """El menor rectángulo con todos los elfos, escrito como la entrada."""
    return "\n".join(grove.moved_to(grove.bounds()).rows())
