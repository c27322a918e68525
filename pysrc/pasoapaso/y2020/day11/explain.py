"""Por qué un asiento cambia, o no, en la ronda siguiente."""

from pasoapaso.bits import Board
from pasoapaso.scenes import Explanation, Link, Mark, Role
from pasoapaso.spanish import count
from pasoapaso.y2020.day11.program import DIRECTIONS
from pasoapaso.y2020.day11.solution import Room


def why(
    room: Room, far: bool, tolerance: int, occupied: Board, x: int, y: int
) -> Explanation:
    """Lo que ve el asiento (x, y), y lo que hará por ello."""
    if room.rows[y][x] == ".":
        crossing = " La vista pasa por encima." if far else ""
        return Explanation(f"Es suelo: aquí nunca se sienta nadie.{crossing}")

    def is_taken(x: int, y: int) -> bool:
        return bool(occupied >> (y * room.stride + x) & 1)

    cells: list[tuple[int, int, Role]] = [
        (*seat, "bad" if is_taken(*seat) else "ink")
        for dx, dy in DIRECTIONS
        if (seat := _first_seat(room, far, x, y, dx, dy))
    ]
    lines: list[Mark] = [
        _sight_line(x, y, end_x, end_y, "bad" if role == "bad" else "muted")
        for end_x, end_y, role in cells
        if far
    ]
    crowd = sum(role == "bad" for *_, role in cells)
    seats = count(len(cells), "asiento")
    verb = "Ve" if far else "Linda con"
    seen = f"{verb} {seats}, {crowd or 'ninguno'} con gente"
    if not is_taken(x, y):
        outcome = "seguirá libre" if crowd else "alguien se sentará"
        text = f"Está libre. {seen}: {outcome}."
    elif crowd >= tolerance:
        text = f"Está ocupado. {seen}, y con {tolerance} basta: se vaciará."
    else:
        text = f"Está ocupado. {seen}; no llega a {tolerance}: seguirá ocupado."
    return Explanation(text, cells, lines)


def _sight_line(x: int, y: int, end_x: int, end_y: int, role: Role) -> Link:
    """De borde a borde, para no tapar los símbolos."""
    cells = max(abs(end_x - x), abs(end_y - y))
    dx, dy = (end_x - x) / cells / 2, (end_y - y) / cells / 2
    return Link(x + dx, y + dy, end_x - dx, end_y - dy, role)


def _first_seat(
    room: Room, far: bool, x: int, y: int, dx: int, dy: int
) -> tuple[int, int] | None:
    x, y = x + dx, y + dy
    while 0 <= y < len(room.rows) and 0 <= x < len(room.rows[0]):
        if room.rows[y][x] != ".":
            return x, y
        if not far:
            break
        x, y = x + dx, y + dy
    return None
