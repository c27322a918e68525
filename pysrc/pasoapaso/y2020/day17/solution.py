"""Los vecinos se suman eje a eje, para todos los cubos a la vez.

Si el espacio es pequeño, como el del puzle, va entero en un solo número
(`space`). Si no, basta un tablero por cada clase de cortes iguales (`classes`).
"""

from math import prod

from pasoapaso import parsing
from pasoapaso.y2020.day17 import classes, space
from pasoapaso.y2020.day17.model import Seed

# Con más cubos, repetir los cortes cuesta más que llevarlos por separado.
SMALL_BOX = 400_000


def parse(text: str) -> Seed:
    """El corte inicial, si el texto es un rectángulo de «.» y «#»."""
    return Seed(parsing.grid(parsing.lines(text), ".#"))


def population(seed: Seed, dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos, por el camino más corto."""
    if prod(seed.sides(dimensions, cycles)) <= SMALL_BOX:
        return space.population(seed, dimensions, cycles)
    return classes.population(seed, dimensions, cycles)


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> int:
    """Los cubos vivos al final, en tres dimensiones."""
    return population(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> int:
    """Los cubos vivos al final, en cuatro."""
    return population(seed, dimensions, cycles)
