"""El atasco: en cada turno, todos miran el mismo mapa antes de moverse."""

import sys
from pathlib import Path

City = list[str]  # Las filas del mapa.
Place = tuple[int, int]  # Columna y fila.
Cars = set[Place]


def parse(text: str) -> City:
    """El mapa, fila a fila."""
    return text.splitlines()


def find(city: City, symbol: str) -> Cars:
    """Las casillas que tienen ese símbolo."""
    rows = enumerate(city)
    return {(x, y) for y, row in rows for x, c in enumerate(row) if c == symbol}


def advance(city: City, cars: Cars, others: Cars, heading: Place) -> Cars:
    """Dónde quedan esos coches cuando avanzan los que tienen hueco."""
    (dx, dy), width, height = heading, len(city[0]), len(city)
    occupied, after = cars | others, set()
    for x, y in cars:
        ahead = (x + dx) % width, (y + dy) % height
        after.add((x, y) if ahead in occupied else ahead)
    return after


EAST, SOUTH = (1, 0), (0, 1)


def step(city: City, east: Cars, south: Cars) -> tuple[Cars, Cars]:
    """Primero los que van al este; después, con el mapa nuevo, los del sur."""
    new_east = advance(city, east, south, EAST)
    new_south = advance(city, south, new_east, SOUTH)
    return new_east, new_south


def part1(city: City) -> int:
    traffic, steps = (find(city, ">"), find(city, "v")), 1
    while (following := step(city, *traffic)) != traffic:
        traffic, steps = following, steps + 1
    return steps


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    city = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(city))
