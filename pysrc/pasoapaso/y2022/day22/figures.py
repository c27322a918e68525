"""Las figuras del artículo que no son un paseo."""

from math import hypot, radians

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Point,
    diagram,
)
from pasoapaso.y2022.day22.cube import folded
from pasoapaso.y2022.day22.model import Notes
from pasoapaso.y2022.day22.program import X, Y, Z
from pasoapaso.y2022.day22.solution import NO_CUBE
from pasoapaso.y2022.day22.space import SQUARE, Pane, Solid, bent, mix

NETS = [
    "X/XXXX/X",
    "X/XXXX/.X",
    "X/XXXX/..X",
    "X/XXXX/...X",
    ".X/XXXX/.X",
    ".X/XXXX/..X",
    "XX/.XXX/.X",
    "XX/.XXX/..X",
    "XX/.XXX/...X",
    "XX/.XX/..XX",
    "XXX/..XXX",
]
AXES = {X: "x", Y: "y", Z: "z"}
STAGES = 18


def folding(notes: Notes) -> Frames:
    """Los cinco dobleces se cierran a la vez, de cinco en cinco grados."""
    if not (cube := notes.cube):
        raise NoSolution(NO_CUBE)
    solid = Solid(notes, cube)
    for stage in range(STAGES + 1):
        share, degrees = stage / STAGES, 90 * stage // STAGES
        panes = bent(cube, radians(degrees))
        screen = Pane().facing((0.75 * share, -0.6 * share, 1))
        radius = max(
            hypot(*mix(pane.centre, mix(pane.right, pane.down, *spot)))
            for pane in panes.values()
            for spot in SQUARE
        )
        news = {
            0: "el mapa, sobre la mesa",
            STAGES: "cada borde ha encontrado al de su color",
        }.get(stage, "los bordes del mismo color se acercan")
        plot = solid.plot(panes, screen, radius)
        yield Frame(f"Dobleces a {degrees}°: {news}.", [plot])


def corner(notes: Notes) -> Frames:
    """El cubo, cortado: un paso por encima de la arista son dos medios."""
    side = notes.cube.side if notes.cube else 1
    marks: list[Mark] = [
        Path([(side * i, side * j) for i, j in SQUARE], "plain"),
        Point(0, 0, "ink"),
        Label(0, 0, "(0, 0)", "below"),
        Link(0, side, 0, side + 2, "ink", arrow=True),
        Label(0, side + 1.4, "normal", "left"),
    ]
    for at in range(1 - side, side, 2):
        marks += (
            Point(x, y, "strong")
            for x, y in ((at, side), (side, at), (at, -side), (-side, at))
        )
    marks += [
        Link(side - 1, side, side, side, "active", arrow=True),
        Link(side, side, side, side - 1, "c1", arrow=True),
        Label(side - 1, side, f"({side - 1}, {side})", "above"),
        Label(side, side - 1, f"({side}, {side - 1})", "right"),
    ]
    legend = [
        Key("Centro de una casilla", "strong"),
        Key("Más la flecha", "active"),
        Key("Menos la normal", "c1"),
    ]
    xs, ys = (-side - 2, side + 2), (-side, side + 2)
    yield Frame(
        f"De ({side - 1}, {side}) a ({side}, {side - 1}).",
        [diagram(xs, ys, marks, legend, same_scale=True, aspect=1.4)],
    )


def nets(notes: Notes) -> Frames:
    """Los once desarrollos, con la normal que le toca a cada cuadrado."""
    width, height = 15, 15
    normals = [0] * width * height
    for at, net in enumerate(NETS):
        cube = folded(net.replace(".", " ").split("/"))
        assert cube
        for (x, y), (_, normal) in cube.faces.items():
            normals[(at // 3 * 4 + y) * width + at % 3 * 5 + x] = normal
    labels = ["+−"[n < 0] + AXES[abs(n)] if n else "" for n in normals]

    def why(x: int, y: int) -> Explanation:
        if not (normal := normals[y * width + x]):
            return Explanation("Toca un cuadrado para ver cuál es su opuesto.")
        twin = next(
            (at % width, at // width)
            for at, other in enumerate(normals)
            if other == -normal
            and (at % width // 5, at // width // 4) == (x // 5, y // 4)
        )
        text = f"Mira hacia {labels[y * width + x]}; la señalada es su opuesta."
        return Explanation(text, [(*twin, "ink")])

    legend = [Key("", "empty"), Key("", "c1"), Key("", "c2"), Key("", "c4")]
    cells = bytes([0, *AXES].index(abs(normal)) for normal in normals)
    grid = Grid(width, cells, legend, labels=labels, explain=why)
    yield Frame("Once desarrollos, y en todos salen las seis normales.", [grid])
