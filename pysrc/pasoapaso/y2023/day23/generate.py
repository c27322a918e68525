"""Una retícula de cruces, cuyos pasillos se retuercen hasta llenar el mapa."""

from itertools import pairwise
from random import Random

from pasoapaso.y2023.loops import trodden

Room = tuple[int, int]  # Las salas van en las coordenadas impares del mapa.


def generate(rng: Random, size: int) -> str:
    """Un bosque de `size` × `size` cruces, menos dos esquinas."""
    return forest(rng, size, 70 * size**2 // 36 if size < 6 else 70 * size // 6)


def forest(rng: Random, size: int, rooms: int, twist: float = 1) -> str:
    """Con `rooms` salas de lado; `twist` dice cuánto se retuerce, de 0 a 1."""
    pitch = rooms / size
    play = max(0, int(pitch - 2) // 4)

    def junction(i: int, j: int) -> Room:
        x, y = int((i + 0.5) * pitch), int((j + 0.5) * pitch - 0.5)
        return x + rng.randint(-play, play), y + rng.randint(-play, play)

    spots = {(i, j): junction(i, j) for j in range(size) for i in range(size)}
    first, last = spots[0, 0], spots[size - 1, size - 1]
    routes = [
        [(0, -1), (0, first[1]), first],
        [
            last,
            (last[0], rooms - 1),
            (rooms - 1, rooms - 1),
            (rooms - 1, rooms),
        ],
    ]
    for (i, j), (x, y) in spots.items():
        if right := spots.get((i + 1, j)):
            bend = int((i + 1) * pitch)
            routes.append([(x, y), (bend, y), (bend, right[1]), right])
        if below := spots.get((i, j + 1)):
            bend = int((j + 1) * pitch - 0.5)
            routes.append([(x, y), (x, bend), (below[0], bend), below])
    links = [link for route in routes for link in pairwise(trodden(route))]
    junctions = set(spots.values()) - {spots[0, size - 1], spots[size - 1, 0]}
    return as_text(
        rooms, _twisted(rng, links, junctions, rooms, twist), junctions
    )


def _twisted(
    rng: Random,
    links: list[tuple[Room, Room]],
    junctions: set[Room],
    rooms: int,
    twist: float,
) -> list[tuple[Room, Room]]:
    """Donde un tramo tiene dos salas libres al lado, da un rodeo por ellas."""
    free = {(x, y) for x in range(rooms) for y in range(rooms)}
    free -= {room for link in links for room in link}
    pending, settled = list(links), []
    while pending:
        a, b = link = pending.pop(rng.randrange(len(pending)))
        dx, dy = b[0] - a[0], b[1] - a[1]
        sides = [
            [(x + turn * dy, y + turn * dx) for x, y in link]
            for turn in (1, -1)
        ]
        sides = [side for side in sides if free.issuperset(side)]
        if sides and junctions.isdisjoint(link) and rng.random() < twist:
            c, d = rng.choice(sides)
            free -= {c, d}
            pending += (a, c), (c, d), (d, b)
        else:
            settled.append(link)
    return settled


def as_text(
    rooms: int, links: list[tuple[Room, Room]], junctions: set[Room]
) -> str:
    """El mapa, con una pendiente en cada puerta de un cruce."""
    side = 2 * rooms + 1
    symbols = {}
    for a, b in links:
        slope = ">" if a[1] == b[1] else "v"
        door = a[0] + b[0] + 1, a[1] + b[1] + 1
        symbols[door] = slope if a in junctions or b in junctions else "."
        symbols[2 * b[0] + 1, 2 * b[1] + 1] = "."
    return "\n".join(
        "".join(symbols.get((x, y), "#") for x in range(side))
        for y in range(side)
    )
