"""El robot del almacén: primero se mira todo lo que empuja; luego se mueve."""

import sys
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Floor = dict[Cell, str]
STEPS = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}


def parse(text: str) -> tuple[str, str]:
    """El dibujo del almacén, y todas las órdenes seguidas."""
    drawing, orders = text.split("\n\n")
    return drawing, orders.replace("\n", "")


# Cuántas columnas más allá tiene una casilla a su otra mitad.
OTHER_HALF = {"O": 0, "[": 1, "]": -1}


def pushed(floor: Floor, robot: Cell, dx: int, dy: int) -> list[Cell]:
    """Las casillas que se mueven, empezando por el robot; ninguna, si choca."""
    load = [robot]
    for x, y in load:
        x, y = x + dx, y + dy
        if floor[x, y] == "#":
            return []
        if floor[x, y] != "." and (x, y) not in load:
            load += {(x, y), (x + OTHER_HALF[floor[x, y]], y)}
    return load


def shift(floor: Floor, load: list[Cell], dx: int, dy: int) -> None:
    """Levanta toda la carga, y la deja una casilla más allá."""
    lifted = {(x + dx, y + dy): floor[x, y] for x, y in load}
    floor.update(dict.fromkeys(load, "."))
    floor.update(lifted)


def run(drawing: str, orders: str) -> int:
    """La suma de las coordenadas de las cajas, tras todas las órdenes."""
    rows = enumerate(drawing.splitlines())
    floor = {(x, y): symbol for y, row in rows for x, symbol in enumerate(row)}
    robot = next(cell for cell in floor if floor[cell] == "@")
    for order in orders:
        dx, dy = STEPS[order]
        if load := pushed(floor, robot, dx, dy):
            shift(floor, load, dx, dy)
            robot = robot[0] + dx, robot[1] + dy
    return sum(100 * y + x for x, y in floor if floor[x, y] in "O[")


def part1(job: tuple[str, str]) -> int:
    return run(*job)


WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})


def part2(job: tuple[str, str]) -> int:
    drawing, orders = job
    return run(drawing.translate(WIDER), orders)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    job = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(job))
    print("Parte 2:", part2(job))
