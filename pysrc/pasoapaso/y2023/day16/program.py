"""Un rayo entre espejos: una búsqueda que recuerda el lugar y el rumbo."""

import sys
from pathlib import Path

Board = list[str]
Beam = tuple[int, int, int, int]  # La casilla (x, y) y el paso (dx, dy).


def parse(text: str) -> Board:
    """Las filas del tablero."""
    return text.splitlines()


def exits(symbol: str, dx: int, dy: int) -> list[tuple[int, int]]:
    """Con qué rumbos sale de una casilla el rayo que llega con ese."""
    if symbol == "\\":
        return [(dy, dx)]
    if symbol == "/":
        return [(-dy, -dx)]
    if (symbol == "|" and dx) or (symbol == "-" and dy):
        return [(dy, dx), (-dy, -dx)]
    return [(dx, dy)]


def lit(board: Board, start: Beam) -> int:
    """Cuántas casillas enciende un rayo que llega así a la primera."""
    width, height = len(board[0]), len(board)
    seen: set[Beam] = set()
    pending = [start]
    while pending:
        x, y, dx, dy = beam = pending.pop()
        if 0 <= x < width and 0 <= y < height and beam not in seen:
            seen.add(beam)
            for i, j in exits(board[y][x], dx, dy):
                pending.append((x + i, y + j, i, j))
    return len({(x, y) for x, y, _, _ in seen})


def part1(board: Board) -> int:
    return lit(board, (0, 0, 1, 0))


def entries(board: Board) -> list[Beam]:
    """Las maneras de entrar: dos por fila y dos por columna."""
    width, height = len(board[0]), len(board)
    beams: list[Beam] = []
    for y in range(height):
        beams += [(0, y, 1, 0), (width - 1, y, -1, 0)]
    for x in range(width):
        beams += [(x, 0, 0, 1), (x, height - 1, 0, -1)]
    return beams


def part2(board: Board) -> int:
    return max(lit(board, beam) for beam in entries(board))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    board = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(board))
    print("Parte 2:", part2(board))
