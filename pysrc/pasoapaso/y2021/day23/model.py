"""La madriguera: su plano, cómo se lee y cómo se despliega."""

from itertools import takewhile
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.parsing import Line
from pasoapaso.spanish import count, listing

KINDS = "ABCD"
ENERGY = {"A": 1, "B": 10, "C": 100, "D": 1000}  # Lo que cuesta un paso.
# Las casillas del pasillo van de la 0 a la 10.
HOME = {"A": 2, "B": 4, "C": 6, "D": 8}  # La puerta de la sala de cada tipo.
DOORS = 2, 4, 6, 8
STOPS = 0, 1, 3, 5, 7, 9, 10  # Donde se puede parar.

EMPTY_HALL = "." * 11
FOLDED = "DCBA", "DBAC"  # Las filas que añade la parte 2.
MOST_ROWS = 12


class Burrow(NamedTuple):
    """Quién hay en cada casilla; «.» si está libre."""

    hall: str  # De izquierda a derecha.
    rooms: tuple[str, ...]  # Cada sala, de la puerta al fondo.


def read_burrow(text: str) -> Burrow:
    """La madriguera dibujada. La sangría, que se pierde a menudo, da igual."""
    drawing = [
        Line(line.number, row)
        for block in parsing.blocks(text)
        for line in block
        for row in line.text.split()
    ]
    drawing[0].fields("#{13}", "el techo, que son trece «#»")
    if len(drawing) < 2:
        raise drawing[0].error("solo está el techo. ¿Se ha cortado al copiar?")
    hall = _hall(drawing[1])
    levels = list(takewhile(lambda line: not _is_floor(line), drawing[2:]))
    rows = [_row(line) for line in levels]
    below = drawing[2 + len(rows) :]
    if not below:
        raise drawing[-1].error(
            "falta el suelo, que son nueve «#». ¿Se ha cortado al copiar?"
        )
    if not rows:
        raise below[0].error("entre el pasillo y el suelo faltan las salas.")
    if len(below) > 1:
        raise below[1].error("sobra lo que hay debajo del suelo.")
    _check_rooms(levels, rows)
    _check_census(hall + "".join(rows), len(rows))
    return Burrow(hall, tuple(map("".join, zip(*rows, strict=True))))


def _is_floor(line: Line) -> bool:
    return line.text in ("#" * 9, "#" * 13)


def _hall(line: Line) -> str:
    [hall] = line.fields(
        r"#([.A-D]{11})#", "el pasillo, con once casillas entre dos «#»"
    )
    for kind, door in HOME.items():
        if hall[door] != ".":
            raise line.error(
                f"hay alguien ante la puerta de la sala {kind}, y ahí no se "
                "puede parar."
            )
    return hall


def _row(line: Line) -> str:
    cells = line.fields(
        r"#(?:##)?([.A-D])#([.A-D])#([.A-D])#([.A-D])#(?:##)?",
        "una fila de las salas, como «#A#B#C#D#», o los nueve «#» del suelo",
    )
    return "".join(cells)


def _check_rooms(levels: list[Line], rows: list[str]) -> None:
    if len(rows) > MOST_ROWS:
        reason = f"las salas no pueden tener más de {MOST_ROWS} filas."
        raise levels[MOST_ROWS].error(reason)
    for line, above, row in zip(levels[1:], rows, rows[1:], strict=False):
        for kind, upper, lower in zip(KINDS, above, row, strict=True):
            if upper != "." and lower == ".":
                raise line.error(
                    f"en la sala {kind} hay un hueco debajo de un anfípodo, y "
                    "las salas se llenan desde el fondo."
                )


def _check_census(cells: str, depth: int) -> None:
    wrong = [kind for kind in KINDS if cells.count(kind) != depth]
    if wrong:
        found = listing(f"{cells.count(kind)} del {kind}" for kind in wrong)
        raise InputError(
            f"con salas de {count(depth, 'fila')} tiene que haber "
            f"{count(depth, 'anfípodo')} de cada tipo, pero hay {found}."
        )


def unfold(burrow: Burrow, hidden: int) -> Burrow:
    """La madriguera con `hidden` filas plegadas metidas bajo la primera."""
    if burrow.hall != EMPTY_HALL:
        raise NoSolution(
            "Con anfípodos en el pasillo no se pueden añadir las filas "
            "plegadas. La parte 1 resuelve el dibujo tal como está."
        )
    extra = ["".join(column) for column in zip(*FOLDED, strict=True)]
    if [room[1:-1] for room in burrow.rooms] == extra:
        return burrow  # Ya venía desplegada.
    rooms = [
        room[0] + added[:hidden] + room[1:]
        for room, added in zip(burrow.rooms, extra, strict=True)
    ]
    return Burrow(burrow.hall, tuple(rooms))


def as_text(burrow: Burrow) -> str:
    """El dibujo de la madriguera, como el de una entrada."""
    top, *lower = map("#".join, zip(*burrow.rooms, strict=True))
    rows = ["#" * 13, f"#{burrow.hall}#", f"###{top}###"]
    return "\n".join([*rows, *[f"  #{row}#" for row in lower], "  " + "#" * 9])
