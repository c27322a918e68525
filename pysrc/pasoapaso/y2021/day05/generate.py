"""Segmentos al azar: un tercio en cada dirección."""

from random import Random

LARGEST = 1000


def generate(rng: Random, size: int) -> str:
    """`size` segmentos, en un mapa que crece con ellos hasta el de verdad."""
    side = min(2 * size, LARGEST)
    low, high = side // 100, side - side // 100 - 1
    return "\n".join(_segment(rng, low, high) for _ in range(size))


def _segment(rng: Random, low: int, high: int) -> str:
    x1, x2 = sorted(rng.sample(range(low, high + 1), 2))
    kind = rng.choice(["horizontal", "vertical", "diagonal"])
    if kind == "diagonal":
        # Las largas solo caben cerca de las del mapa, y ahí se amontonan.
        steps = rng.randint(1, high - low)
        x1, y1 = rng.randint(low, high - steps), rng.randint(low, high - steps)
        ys = rng.sample([y1, y1 + steps], 2)
        ends = [(x1, ys[0]), (x1 + steps, ys[1])]
    else:
        y = rng.randint(low, high)
        ends = [(x, y) if kind == "horizontal" else (y, x) for x in (x1, x2)]
    rng.shuffle(ends)
    return " -> ".join(f"{x},{y}" for x, y in ends)
