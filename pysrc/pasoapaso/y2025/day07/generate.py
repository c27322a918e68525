"""Un triángulo de divisores al tresbolillo, con huecos por dentro."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Un plano con `size` filas de divisores."""
    return triangle(rng, size, 0.69)


def triangle(rng: Random, levels: int, density: float) -> str:
    """Los dos lados están completos; el interior, lleno en esa proporción."""
    width = 2 * levels + 1
    rows = ["S"]
    for level in range(levels):
        slots = (
            "^" if slot in (0, level) or rng.random() < density else "."
            for slot in range(level + 1)
        )
        rows += "", ".".join(slots)
    return "\n".join(row.center(width, ".") for row in [*rows, ""])
