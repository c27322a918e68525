"""Un laberinto de pasillos largos, con puertas de más que le abren ciclos."""

from random import Random

from pasoapaso.y2024.carving import carve, drawn, opened


def generate(rng: Random, size: int) -> str:
    """Un laberinto de `size` salas de lado."""
    return looped(rng, size, 0.068)


def looped(rng: Random, rooms: int, share: float) -> str:
    """Se abre esa parte de las puertas que un laberinto sin ciclos cerraría."""
    side = 2 * rooms + 1
    start, end = (1, side - 2), (side - 2, 1)
    free = opened(carve(rng, side, end).items())
    inner = range(1, side - 1)
    shut = [(x, y) for y in inner for x in inner if (x + y) % 2]
    shut = [door for door in shut if door not in free]
    free.update(rng.sample(shut, max(1, round(share * len(shut)))))
    return drawn(side, free, start, end)
