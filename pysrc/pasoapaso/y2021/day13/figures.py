"""Las figuras quietas del artículo, para hojas pequeñas."""

from functools import partial

from pasoapaso.letters import ALPHABET, PITCH, SPECIMENS, Picture, draw
from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
)
from pasoapaso.spanish import count
from pasoapaso.states import last
from pasoapaso.y2021.day13.explain import fate, landing
from pasoapaso.y2021.day13.letters import message
from pasoapaso.y2021.day13.solution import Crease, Dots, Sheet, fold, folding

BLANK, DOT, FLAP, FLYING, MERGED = range(5)
LEGEND = [
    Key("", "empty"),
    Key("Punto", "strong", "#"),
    Key("Solapa", "pending"),
    Key("", "active", "#"),
    Key("Dos en uno", "bad", "2"),
]
INK = [Key("", "empty"), Key("", "strong")]


def mirror(sheet: Sheet) -> Frames:
    """El primer pliegue, punto por punto."""
    crease = axis, at, _ = sheet.creases[0]
    width, height = (
        max(values) + 1 for values in zip(*sheet.dots, strict=True)
    )
    places = [(x, y) for y in range(height) for x in range(width)]
    cells = {place: FLAP if place[axis] > at else BLANK for place in places}
    cells |= {dot: cells[dot] + 1 for dot in sheet.dots}
    line = Link(at, -0.5, at, height - 0.5, "ink")
    if axis:
        line = Link(-0.5, at, width - 0.5, at, "ink")

    def frame(caption: str, *arrow: Mark) -> Frame:
        grid = Grid(
            width,
            bytes(cells.values()),
            LEGEND,
            columns=[str(x) for x in range(width)],
            rows=[str(y) for y in range(height)],
            marks=[line, *arrow],
            explain=partial(_why, sheet.dots, crease),
        )
        return Frame(caption, [grid])

    yield frame(f"{count(len(sheet.dots), 'punto')}, y el pliegue {crease}.")
    for dot in sorted(dot for dot in sheet.dots if dot[axis] > at):
        goal = landing(dot, crease)
        cells[goal] = MERGED if goal in sheet.dots else DOT
        dx, dy = (0, 0.3) if axis else (0.3, 0)  # Para no tapar los símbolos.
        tail, tip = (dot[0] - dx, dot[1] - dy), (goal[0] + dx, goal[1] + dy)
        arrow = Link(*tail, *tip, "c1", arrow=True, bend=-0.12)
        yield frame(fate(sheet.dots, crease, dot), arrow)
        cells[dot] = FLAP
    yield frame(f"Al final, {count(len(fold(sheet.dots, crease)), 'punto')}.")


def _why(dots: Dots, crease: Crease, x: int, y: int) -> Explanation:
    if (x, y) in dots:
        return Explanation(fate(dots, crease, (x, y)))
    if (x, y)[crease.axis] == crease.at:
        return Explanation("Por aquí pasa el pliegue: nunca hay puntos.")
    for dot in dots:
        if landing(dot, crease) == (x, y):
            text = f"{x, y} empieza en blanco, y recibe el punto {dot}."
            return Explanation(text, [(*dot, "c1")])
    return Explanation(f"{x, y} está en blanco: no hay nada que calcular.")


def strips(sheet: Sheet) -> Frames:
    """La palabra final, cortada letra a letra."""
    dots = last(folding(*sheet))
    word = message(dots)
    yield Frame(f"Se lee {word}.", [_lettered(draw(dots), word)])


def alphabet(sheet: Sheet) -> Frames:
    """Todas las letras que sabemos leer."""
    grids = [_lettered(rows, letters) for letters, rows in SPECIMENS.items()]
    yield Frame(f"{count(len(ALPHABET), 'letra')}, todas mayúsculas.", grids)


def _lettered(picture: Picture, letters: str) -> Grid:
    width = PITCH * len(letters)
    symbols = "".join(row.ljust(width, ".") for row in picture)
    cells = bytes(symbol == "#" for symbol in symbols)
    return Grid(width, cells, INK, columns=list(letters))


def zigzag(sheet: Sheet) -> Frames:
    """Dónde acaba cada columna, tras cada pliegue vertical."""
    creases = [crease for crease in sheet.creases if crease.axis == 0]
    edge = 2 * creases[0].at
    corners = {0, edge}
    for done, crease in enumerate(creases):
        so_far = creases[: done + 1]
        corners |= {
            x for x in range(edge) if landing((x, 0), *so_far)[0] == crease.at
        }
        points = [(x, landing((x, 0), *so_far)[0]) for x in sorted(corners)]
        plot = Plot(
            Axis(0, edge, "Columna de partida"),
            Axis(0, creases[0].at, "Columna de llegada"),
            [Path(points, "strong")],
            aspect=2.2,
        )
        legs = count(2 ** (done + 1), "tramo")
        yield Frame(f"Tras doblar por {crease}: {legs}.", [plot])
