"""Galaxias que guardan las distancias, y unas cuantas líneas vacías."""

from random import Random


def plant(rng: Random, size: int) -> list[int]:
    """Las líneas de un eje que admiten galaxias: casi todas, y los bordes."""
    empty = rng.sample(range(1, size - 1), 1 + size // 22 + (size > 9))
    return [line for line in range(size) if line not in empty]


def generate(rng: Random, size: int) -> str:
    """Una por cada 44 casillas, a seis pasos o más si la foto es grande."""
    xs, ys = plant(rng, size), plant(rng, size)
    apart = min(6, 1 + size // 6)
    reach = range(1 - apart, apart)
    near = [(i, j) for i in reach for j in reach if abs(i) + abs(j) < apart]
    spots = [(x, y) for y in ys for x in xs]
    rng.shuffle(spots)
    rows, taken = [["."] * size for _ in range(size)], set[tuple[int, int]]()
    wanted = max(size * size // 44, size)
    for x, y in spots:
        if wanted and (x, y) not in taken:
            rows[y][x], wanted = "#", wanted - 1
            taken.update((x + i, y + j) for i, j in near)
    return "\n".join(map("".join, rows))
