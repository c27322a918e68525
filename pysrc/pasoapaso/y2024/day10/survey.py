"""Lo que se sabe de cada casilla tras bajar de las cimas, y su porqué."""

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Link,
    Mark,
    Ramp,
    Role,
)
from pasoapaso.scenes.maps import Place
from pasoapaso.spanish import count, listing
from pasoapaso.y2024.day10.solution import DIGITS, Island, summits, trails

RELIEF = bytes.maketrans(b"." + DIGITS.encode(), bytes(range(11)))
NOUNS = {1: "cima", 2: "sendero"}


class Survey:
    """Las cimas (parte 1) y los senderos (parte 2) de cada casilla."""

    def __init__(self, island: Island) -> None:
        afford("Dibujar este mapa", memory=600 * len(island.cells))
        self.island = island
        self.rows = [
            island.cells[at : at + island.stride - 1]
            for at in range(0, len(island.cells) - island.stride, island.stride)
        ]
        self.counts = {
            part: {
                self.xy(cell): value.bit_count() if part == 1 else value
                for level in levels
                for cell, value in level.items()
            }
            for part, levels in ((1, summits(island)), (2, trails(island)))
        }

    def xy(self, cell: int) -> Place:
        """La columna y la fila de una casilla."""
        return cell % self.island.stride, cell // self.island.stride

    def height(self, place: Place) -> int:
        """La altura de una casilla abierta."""
        return int(self.rows[place[1]][place[0]])

    def onward(self, place: Place) -> list[Place]:
        """Las vecinas por las que sigue algún sendero."""
        x, y = place
        return [
            at
            for at in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
            if at in self.counts[2]
            and self.height(at) == self.height(place) + 1
        ]

    def fan(self, place: Place) -> list[tuple[Place, Place]]:
        """Cada paso de los senderos que suben desde una casilla."""
        steps, wave = [], [place]
        while wave:
            new = [(at, other) for at in wave for other in self.onward(at)]
            steps += new
            wave = sorted({other for _, other in new})
        return steps

    def relief(self) -> Grid:
        """El mapa, con más color cuanto más alto."""
        cells = "".join(self.rows).encode().translate(RELIEF)
        ramp = Ramp("Altura", "0", "9", top=10)
        return Grid(len(self.rows[0]), cells, [Key("", "empty")], ramp=ramp)

    def why(self, part: int, x: int, y: int) -> Explanation:
        """Lo que se alcanza desde una casilla, y lo que aporta cada vecina."""
        if self.rows[y][x] == ".":
            return Explanation("Por aquí no se puede pasar.")
        counts, text = self.counts[part], f"Altura {self.rows[y][x]}: "
        if (x, y) not in counts:
            return Explanation(text + "desde aquí no se llega a ninguna cima.")
        if not (offers := [counts[at] for at in self.onward((x, y))]):
            return Explanation(text + "es una cima.")
        text += f"{count(counts[x, y], NOUNS[part])}."
        if len(offers) > 1:
            text += f" Las vecinas de un nivel más tienen {listing(offers)}"
            text += "." if sum(offers) == counts[x, y] else ", pero se repiten."
        return Explanation(text, marks=arrows(self.fan((x, y)), "bad"))


def arrows(steps: list[tuple[Place, Place]], role: Role) -> list[Mark]:
    """Flechas cortas, que no tapan las cifras."""
    marks: list[Mark] = []
    for (x, y), (i, j) in steps:
        tail = (7 * x + 3 * i) / 10, (7 * y + 3 * j) / 10
        tip = (3 * x + 7 * i) / 10, (3 * y + 7 * j) / 10
        marks.append(Link(*tail, *tip, role, arrow=True))
    return marks
