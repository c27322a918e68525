"""El mapa de los monos: un mismo paseo, con dos formas de cruzar el borde."""

import re
import sys
from collections.abc import Callable
from math import isqrt
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila, desde 0.
Board = dict[Cell, str]  # Solo lo que es mapa: «.» y «#».
Notes = tuple[Board, list[str]]  # El mapa y las órdenes.


def parse(text: str) -> Notes:
    drawing, route = text.strip("\n").split("\n\n")
    rows = enumerate(drawing.splitlines())
    board = {(x, y): c for y, r in rows for x, c in enumerate(r) if c != " "}
    return board, re.findall(r"\d+|[LR]", route)


STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # Uno por rumbo.
TURNS = {"R": 1, "L": -1}


def ahead(cell: Cell, facing: int) -> Cell:
    (x, y), (dx, dy) = cell, STEPS[facing % 4]
    return x + dx, y + dy


# Quien sale del mapa por ahí, ¿dónde reaparece, y con qué rumbo?
Wrap = Callable[[Cell, int], tuple[Cell, int]]


def walk(notes: Notes, wrap: Wrap) -> int:
    """La contraseña, tras cumplir todas las órdenes."""
    board, orders = notes
    cell, facing = next(cell for cell in board if board[cell] == "."), 0
    for order in orders:
        if order in TURNS:
            facing = (facing + TURNS[order]) % 4
            continue
        for _ in range(int(order)):
            target, heading = ahead(cell, facing), facing
            if target not in board:
                target, heading = wrap(cell, facing)
            if board[target] == "#":
                break
            cell, facing = target, heading
    return 1000 * (cell[1] + 1) + 4 * (cell[0] + 1) + facing


def part1(notes: Notes) -> int:
    def wrap(cell: Cell, facing: int) -> tuple[Cell, int]:
        while ahead(cell, facing + 2) in notes[0]:
            cell = ahead(cell, facing + 2)
        return cell, facing

    return walk(notes, wrap)


Vector = int  # (x, y, z) se escribe x * X + y * Y + z * Z.
X, Y, Z = 1, 10**4, 10**8
Face = tuple[list[Vector], Vector]  # Una flecha por rumbo, y la normal.


def fold(board: Board, side: int) -> dict[Cell, Face]:
    """Cómo queda en el espacio cada cuadrado de `side` × `side` casillas."""
    squares = {(x // side, y // side) for x, y in board}
    pending = [min(squares)]
    faces = {pending[0]: ([X, Y, -X, -Y], Z)}
    while pending:
        arrows, normal = faces[square := pending.pop()]
        for facing in range(4):
            other = ahead(square, facing)
            if other in squares and other not in faces:
                bent = arrows.copy()
                bent[facing], bent[facing - 2] = -normal, normal
                faces[other] = bent, arrows[facing]
                pending.append(other)
    return faces


def point(cell: Cell, face: Face, side: int) -> Vector:
    """Del centro del cubo al de la casilla, en medias casillas."""
    (right, down, _, _), normal = face
    i, j = (2 * (n % side) + 1 - side for n in cell)
    return side * normal + i * right + j * down


def part2(notes: Notes) -> int:
    board = notes[0]
    side = isqrt(len(board) // 6)
    faces = fold(board, side)
    face_of = {(x, y): faces[x // side, y // side] for x, y in board}
    cell_at = {point(cell, face_of[cell], side): cell for cell in board}

    def wrap(cell: Cell, facing: int) -> tuple[Cell, int]:
        arrows, normal = face = face_of[cell]
        landing = cell_at[point(cell, face, side) + arrows[facing] - normal]
        return landing, face_of[landing][0].index(-normal)

    return walk(notes, wrap)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    notes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(notes))
    print("Parte 2:", part2(notes))
