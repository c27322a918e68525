"""Pocos cangrejos, casi todos cerca del cero, y medias de todas las clases."""

from random import Random

FARTHEST = 1999
# Cada entrada de verdad perdona un redondeo de la media, pero no el mismo. Con
# menos cangrejos que estos valen todos: así, encoger no destapa otro fallo.
CROWD = 10


def fair(crabs: list[int], text: str) -> bool:
    """Son pares, hay uno en el 0 y se reúnen antes de la casilla `len`."""
    ordered, size = sorted(crabs), len(crabs)
    mean, median = sum(crabs) / size, ordered[size // 2]
    return (
        size % 2 == 0
        and ordered[0] == 0 < ordered[size // 2 - 1]
        and min(mean, median) >= 2
        and max(mean, median) + 1 < min(size, ordered[-1])
        and ordered[-1] <= FARTHEST
        and (size >= CROWD or mean in crabs)
        and text == ",".join(map(str, crabs))
    )


def invent(rng: Random, level: int) -> str:
    """La mediana queda lejos de la media, y la media, entre dos casillas."""
    size = 6 if level <= 2 else 4 + 2 * level if level < 10 else 100
    while True:
        crabs = [int(2 * size * rng.random() ** 2) for _ in range(size)]
        if fair(crabs, text := ",".join(map(str, crabs))):
            return text
