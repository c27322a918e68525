"""Cada mapa corta un trecho de la recta, y baraja los trozos."""

from itertools import pairwise
from random import Random

Row = tuple[int, int, int]  # Destino, origen y longitud, como en el puzle.

NAMES = "seed soil fertilizer water light temperature humidity location"
TITLES = [f"{a}-to-{b} map:" for a, b in pairwise(NAMES.split())]


def generate(rng: Random, size: int) -> str:
    """Siete mapas de unas `size` reglas, sobre números de 32 bits."""
    sizes = [rng.randint(max(2, size // 2), size * 3 // 2) for _ in TITLES]
    return plant(rng, 2**32, min(10, size), sizes)


def plant(rng: Random, top: int, spans: int, sizes: list[int]) -> str:
    """Un almanaque de números menores que `top`, con `sizes` reglas."""
    ends = _marks(rng, 1, top - 1, 2 * spans)
    pairs = [(a, b - a) for a, b in zip(ends[::2], ends[1::2], strict=True)]
    rng.shuffle(pairs)
    seeds = [value for pair in pairs for value in pair]
    return as_text(seeds, [_shuffle(rng, top, size) for size in sizes])


def _marks(rng: Random, low: int, high: int, amount: int) -> list[int]:
    """Números distintos, en orden. `sample` no admite 2³² en Pyodide."""
    found: set[int] = set()
    while len(found) < amount:
        found.add(rng.randint(low, high))
    return sorted(found)


def _shuffle(rng: Random, top: int, size: int) -> list[Row]:
    """Reglas que reordenan uno o dos trechos, y dejan quieto lo demás."""
    if size < 6:
        zones = [_marks(rng, 0, top, size + 1)]
    else:
        cuts = [0, *_marks(rng, 1, top - 1, size), top]
        gap = rng.choice([1, size + 1, rng.randint(3, size - 1)])
        zones = [cuts[:gap], cuts[gap:]]
    rows = []
    for zone in zones:
        parts = list(pairwise(zone))
        while len(parts) > 1 and parts == sorted(parts):
            rng.shuffle(parts)
        to = zone[0]
        for start, stop in parts:
            rows.append((to, start, stop - start))
            to += stop - start
    rng.shuffle(rows)
    return rows


def as_text(seeds: list[int], maps: list[list[Row]]) -> str:
    """El almanaque, como lo escribe el puzle."""
    blocks = [
        "\n".join([title, *(f"{a} {b} {size}" for a, b, size in rows)])
        for title, rows in zip(TITLES, maps, strict=True)
    ]
    return "\n\n".join(["seeds: " + " ".join(map(str, seeds)), *blocks])
