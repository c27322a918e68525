"""Los anfípodos: un camino mínimo entre fotos de la madriguera (Dijkstra)."""

import re
import sys
from collections.abc import Iterator
from heapq import heappop, heappush
from pathlib import Path

KINDS = "ABCD"
ENERGY = {"A": 1, "B": 10, "C": 100, "D": 1000}  # Lo que cuesta un paso.
# Las casillas del pasillo van de la 0 a la 10.
HOME = {"A": 2, "B": 4, "C": 6, "D": 8}  # La puerta de la sala de cada tipo.
STOPS = {0, 1, 3, 5, 7, 9, 10}

# El pasillo, y cada sala de la puerta al fondo. Un «.» es una casilla libre.
Burrow = tuple[str, tuple[str, ...]]


def parse(text: str) -> Burrow:
    """Once casillas son del pasillo; las demás se turnan entre las salas."""
    cells = "".join(re.findall("[.A-D]", text))
    return cells[:11], tuple(cells[11 + index :: 4] for index in range(4))


def swap(burrow: Burrow, stop: int, index: int, level: int) -> Burrow:
    """Intercambia una casilla del pasillo con una de la sala `index`."""
    hall, rooms = burrow
    room = rooms[index]
    new_hall = hall[:stop] + room[level] + hall[stop + 1 :]
    new_room = room[:level] + hall[stop] + room[level + 1 :]
    return new_hall, (*rooms[:index], new_room, *rooms[index + 1 :])


def reachable(hall: str, door: int) -> Iterator[int]:
    """Las paradas que se ven desde una puerta, hasta la primera ocupada."""
    for side in range(door + 1, 11), range(door - 1, -1, -1):
        for x in side:
            if x in STOPS:
                yield x
            if hall[x] != ".":
                break


def options(burrow: Burrow) -> Iterator[tuple[int, Burrow]]:
    """Lo que cuesta cada paseo posible, y cómo deja la madriguera."""
    hall, rooms = burrow
    for index, owner in enumerate(KINDS):
        room, door = rooms[index], HOME[owner]
        gaps = room.count(".")
        has_strangers = gaps + room.count(owner) < len(room)
        for stop in reachable(hall, door):
            if has_strangers and hall[stop] == ".":
                kind, level = room[gaps], gaps  # Sale el de arriba.
            elif not has_strangers and hall[stop] == owner:
                kind, level = owner, gaps - 1  # Entra uno de los suyos.
            else:
                continue
            steps = abs(stop - door) + level + 1
            yield steps * ENERGY[kind], swap(burrow, stop, index, level)


def dijkstra(start: Burrow) -> Iterator[tuple[int, Burrow]]:
    """Cada estado alcanzable con su energía mínima, de menos a más."""
    best = {start: 0}
    queue = [(0, start)]
    while queue:
        energy, burrow = heappop(queue)
        if energy > best[burrow]:
            continue  # Ya salió de la cola, por un camino más barato.
        yield energy, burrow
        for cost, after in options(burrow):
            if after not in best or energy + cost < best[after]:
                best[after] = energy + cost
                heappush(queue, (energy + cost, after))


def part1(burrow: Burrow) -> int:
    depth = len(burrow[1][0])
    tidy = tuple(kind * depth for kind in KINDS)
    for energy, (_, rooms) in dijkstra(burrow):
        if rooms == tidy:
            return energy
    raise ValueError("Esta madriguera no se puede ordenar.")


FOLDED = "DD", "CB", "BA", "AC"  # Lo que le faltaba a cada sala.


def part2(burrow: Burrow, hidden: int = 2) -> int:
    hall, rooms = burrow
    pairs = zip(rooms, FOLDED, strict=True)
    deeper = (room[0] + extra[:hidden] + room[1:] for room, extra in pairs)
    return part1((hall, tuple(deeper)))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    burrow = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(burrow))
    print("Parte 2:", part2(burrow))
