"""Las ventiscas: todos los sitios donde podríamos estar, minuto a minuto."""

import sys
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila, sin contar los muros.
Valley = list[str]  # El interior, tal como está en el minuto 0.


def parse(text: str) -> Valley:
    """Las filas de dentro, sin el muro de cada lado."""
    return [row[1:-1] for row in text.splitlines()[1:-1]]


def doors(valley: Valley) -> tuple[Cell, Cell]:
    """La entrada y la salida, que quedan justo fuera del interior."""
    return (0, -1), (len(valley[0]) - 1, len(valley))


def is_clear(valley: Valley, x: int, y: int, minute: int) -> bool:
    """Si en ese minuto se puede estar en esa casilla."""
    width, height = len(valley[0]), len(valley)
    if not (0 <= x < width and 0 <= y < height):
        return (x, y) in doors(valley)
    return (
        valley[y][(x - minute) % width] != ">"
        and valley[y][(x + minute) % width] != "<"
        and valley[(y - minute) % height][x] != "v"
        and valley[(y + minute) % height][x] != "^"
    )


MOVES = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]


def cross(valley: Valley, start: Cell, goal: Cell, minute: int) -> int:
    """El primer minuto en que llega quien está en `start` en `minute`."""
    cloud = {start}
    while goal not in cloud:
        minute += 1
        near = {(x + dx, y + dy) for x, y in cloud for dx, dy in MOVES}
        cloud = {(x, y) for x, y in near if is_clear(valley, x, y, minute)}
    return minute


def part1(valley: Valley) -> int:
    return cross(valley, *doors(valley), 0)


def part2(valley: Valley) -> int:
    top, bottom = doors(valley)
    there = cross(valley, top, bottom, 0)
    back = cross(valley, bottom, top, there)
    return cross(valley, top, bottom, back)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    valley = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(valley))
    print("Parte 2:", part2(valley))
