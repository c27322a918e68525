"""El paseo ocurre siempre en el plano: el cubo solo se consulta en los bordes.

Para cruzar una arista se busca la cara que mira hacia donde íbamos, y se
conservan las casillas que quedaban a mano izquierda.
"""

from collections.abc import Callable
from functools import cache

from pasoapaso import caveats
from pasoapaso.errors import NoSolution
from pasoapaso.y2022.day22.cube import across
from pasoapaso.y2022.day22.model import Notes, parse
from pasoapaso.y2022.day22.program import TURNS

__all__ = ["Notes", "parse"]

Pose = tuple[int, int]  # Un índice de `Notes.cells`, y un rumbo.
Wrap = Callable[[int, int], Pose]

NO_CUBE = (
    "El mapa no son seis cuadrados iguales que se plieguen en un cubo, como "
    "los de verdad. ¿Falta alguna fila, o se han perdido espacios al copiarlo?"
)


def flat(notes: Notes) -> Wrap:
    """Se reaparece por el otro extremo de la fila o de la columna."""
    if not notes.cube:
        caveats.warn(NO_CUBE)

    @cache
    def wrap(at: int, facing: int) -> Pose:
        cells, step = notes.cells, notes.steps[facing]
        while cells[at - step] != " ":
            at -= step
        return at, facing

    return wrap


def cubic(notes: Notes) -> Wrap:
    """Se reaparece por el borde que queda pegado a este."""
    if not (cube := notes.cube):
        raise NoSolution(NO_CUBE)

    @cache
    def wrap(at: int, facing: int) -> Pose:
        row, column = divmod(at, notes.width)
        (x, y), facing = across(cube, (column - 1, row - 1), facing)
        return (y + 1) * notes.width + x + 1, facing

    return wrap


def start(notes: Notes) -> Pose:
    """La primera casilla libre, mirando a la derecha."""
    return notes.cells.index("."), 0


def obey(notes: Notes, wrap: Wrap, pose: Pose, order: str) -> Pose:
    """Dónde y cómo nos deja una orden."""
    at, facing = pose
    if order in TURNS:
        return at, (facing + TURNS[order]) % 4
    cells, step = notes.cells, notes.steps[facing]
    for _ in range(int(order)):
        if (symbol := cells[at + step]) == ".":
            at += step
        elif symbol == "#" or cells[wrap(at, facing)[0]] == "#":
            break
        else:
            at, facing = wrap(at, facing)
            step = notes.steps[facing]
    return at, facing


def password(notes: Notes, pose: Pose) -> int:
    """La fila, la columna y el rumbo, en un solo número."""
    row, column = divmod(pose[0], notes.width)
    return 1000 * row + 4 * column + pose[1]


def walk(notes: Notes, wrap: Wrap) -> int:
    """La contraseña, tras cumplir todas las órdenes."""
    pose = start(notes)
    for order in notes.orders:
        pose = obey(notes, wrap, pose, order)
    return password(notes, pose)


def part1(notes: Notes) -> int:
    """La contraseña sobre el plano."""
    return walk(notes, flat(notes))


def part2(notes: Notes) -> int:
    """La contraseña sobre el cubo."""
    return walk(notes, cubic(notes))
