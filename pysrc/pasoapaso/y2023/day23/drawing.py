"""El mismo paseo, de dos maneras: sobre el mapa y sobre su grafo."""

from collections.abc import Container, Iterable, Sequence
from string import ascii_uppercase

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Role,
    diagram,
)
from pasoapaso.scenes.maps import sketch, stamped
from pasoapaso.spanish import count
from pasoapaso.y2023.day23.model import GOAL, START, Corridor, Forest

MOST_LABELLED = 12  # Pasillos.
LEGEND = [
    Key("", "empty", "."),
    Key("Bosque", "soft", "#"),
    *(Key("", "empty", slope) for slope in ">v<^"),
    Key("Cruce", "ink"),
    Key("Paseo", "active"),
]
JUNCTION, WALKED = 6, 7
NAMES = "SM" + ascii_uppercase


class Atlas:
    """Lo que no cambia de un fotograma a otro."""

    def __init__(self, forest: Forest, graph: list[Corridor]) -> None:
        afford(
            "Dibujar este mapa",
            memory=150 * len(forest.cells) + 20_000 * len(graph),
        )
        self.forest, self.graph = forest, graph
        cells, stride = forest.cells, forest.stride
        starts = range(0, len(cells) - stride, stride)
        self.rows = [cells[at : at + stride - 1] for at in starts]
        self.spots = {c.a: forest.xy(c.trail[0]) for c in graph}
        self.spots |= {c.b: forest.xy(c.trail[-1]) for c in graph}
        self.trails = [list(map(forest.xy, c.trail)) for c in graph]
        self.is_small = len(graph) <= MOST_LABELLED
        crossings = ((spot, JUNCTION) for spot in self.spots.values())
        ground = stamped(sketch(self.rows, LEGEND), crossings)
        if max(ground.width, ground.height) <= 25:
            symbols = "".join(self.rows).translate(
                str.maketrans("v<>^", "↓←→↑")
            )
            ground = ground._replace(labels=[s.strip(".#") for s in symbols])
        self.ground = ground._replace(explain=self.why)

    def trodden(self, used: int) -> list[tuple[int, int]]:
        """Las casillas de los pasillos cuyo bit está encendido."""
        trails = (t for at, t in enumerate(self.trails) if used >> at & 1)
        return [cell for trail in trails for cell in trail]

    def chart(self, used: int, title: str = "") -> Grid:
        """El mapa, con esos pasillos pintados."""
        grid = stamped(self.ground, ((c, WALKED) for c in self.trodden(used)))
        grid = stamped(grid, ((s, JUNCTION) for s in self.spots.values()))
        return grid._replace(title=title)

    def lattice(
        self,
        used: int,
        lit: Container[int] = (),
        decided: int | None = None,
        legend: Sequence[Key] = (),
        title: str = "",
    ) -> Plot:
        """El grafo. De los `decided` primeros pasillos, solo los usados."""
        marks: list[Mark] = []
        for at, c in enumerate(self.graph):
            role: Role = "active" if used >> at & 1 else "muted"
            label = str(c.steps) if self.is_small else ""
            if role == "active" or decided is None or at >= decided:
                marks.append(
                    Link(*self.spots[c.a], *self.spots[c.b], role, label)
                )
        return self.plot([*marks, *self.nodes(lit)], legend, title)

    def nodes(self, lit: Container[int] = ()) -> list[Mark]:
        """Un punto por cruce."""
        return [
            Point(*spot, "strong" if j in lit else "plain", self.name(j))
            for j, spot in self.spots.items()
        ]

    def name(self, junction: int) -> str:
        """Su letra, si son pocos."""
        return NAMES[junction] if self.is_small else ""

    def plot(
        self, marks: Iterable[Mark], legend: Sequence[Key] = (), title: str = ""
    ) -> Plot:
        """Esas marcas, en las coordenadas del mapa."""
        width, height = self.ground.width, self.ground.height
        xs, ys = (-1, width), (height, -1)
        return diagram(
            xs, ys, [*marks], legend, title, same_scale=True, aspect=1
        )

    def why(self, x: int, y: int) -> Explanation:
        """A qué pasillo pertenece una casilla, o cuáles salen de ella."""
        if self.rows[y][x] == "#":
            return Explanation("Es bosque: por aquí no se pasa.")
        found = [at for at, trail in enumerate(self.trails) if (x, y) in trail]
        if not found:
            return Explanation(
                "Ningún paseo puede pasar por aquí y acabar en la meta."
            )
        cells: list[tuple[int, int, Role]] = [
            (*cell, "bad") for at in found for cell in self.trails[at]
        ]
        if len(found) > 1:
            return Explanation(
                f"Un cruce: aquí se juntan {len(found)} pasillos.", cells
            )
        corridor = self.graph[found[0]]
        ways = sum(
            map(self.forest.allows, (corridor.trail, corridor.trail[::-1]))
        )
        ends = {self.spots[START]: "La salida", self.spots[GOAL]: "La meta"}
        subject = (
            f"{ends[x, y]}. Su pasillo" if (x, y) in ends else "Este pasillo"
        )
        rule = "está cortado", "es de sentido único", "es de doble sentido"
        return Explanation(
            f"{subject} mide {count(corridor.steps, 'paso')}. En la parte 1 "
            f"{rule[ways]}.",
            cells,
        )

    def as_text(self, used: int) -> str:
        """El mapa del puzle, con una «O» en cada casilla pisada."""
        walked = set(self.trodden(used))
        return "\n".join(
            "".join("O" if (x, y) in walked else c for x, c in enumerate(row))
            for y, row in enumerate(self.rows)
        )
