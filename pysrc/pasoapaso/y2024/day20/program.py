"""Un atajo es una pareja de casillas de la pista, y su ahorro, una resta."""

import sys
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Times = dict[Cell, int]  # En qué instante se pisa cada casilla, sin trampas.


def parse(text: str) -> Times:
    """Recorre la pista desde la S, cronómetro en mano."""
    rows = enumerate(text.splitlines())
    free = {(x, y): c for y, row in rows for x, c in enumerate(row) if c != "#"}
    times: Times = {}
    ahead = [cell for cell in free if free[cell] == "S"]
    while ahead:
        x, y = ahead[0]
        times[x, y] = len(times)
        around = (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
        ahead = [cell for cell in around if cell in free and cell not in times]
    return times


def diamond(reach: int) -> list[tuple[int, int, int]]:
    """Cada salto de hasta `reach` pasos: columnas, filas y lo que dura."""
    span = range(-reach, reach + 1)
    jumps = [(dx, dy, abs(dx) + abs(dy)) for dx in span for dy in span]
    return [(dx, dy, length) for dx, dy, length in jumps if length <= reach]


def cheats(times: Times, reach: int, saving: int) -> int:
    """Cuántos atajos de hasta `reach` pasos ahorran al menos `saving`."""
    jumps, total = diamond(reach), 0
    for (x, y), start in times.items():
        for dx, dy, length in jumps:
            end = times.get((x + dx, y + dy))
            if end is not None and end - start - length >= saving:
                total += 1
    return total


def part1(times: Times, saving: int = 100) -> int:
    return cheats(times, 2, saving)


def part2(times: Times, long_saving: int = 100, reach: int = 20) -> int:
    return cheats(times, reach, long_saving)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    times = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(times))
    print("Parte 2:", part2(times))
