"""Una lista que cumple la regla salvo en un número, la suma de un tramo."""

from itertools import combinations
from random import Random

PREAMBLE = 25
RUN = 17


def generate(rng: Random, size: int) -> str:
    """`size` números, con el intruso poco después de la mitad."""
    numbers = rng.sample(range(1, 51), PREAMBLE)
    due = rng.randint(size // 2, size * 2 // 3)
    planted = False
    while len(numbers) < size:
        if not planted and len(numbers) >= due:
            numbers.append(_intruder(numbers))
            planted = True
        else:
            # Con los sumandos más pequeños, la lista crece despacio.
            smallest = sorted(set(numbers[-PREAMBLE:]))[: rng.randint(3, 14)]
            numbers.append(sum(rng.sample(smallest, 2)))
    return "\n".join(map(str, numbers))


def _intruder(numbers: list[int]) -> int:
    """La suma de un tramo antiguo, lo más parecida a los últimos números."""
    valid = {a + b for a, b in combinations(numbers[-PREAMBLE:], 2)}
    sums = [sum(numbers[at : at + RUN]) for at in range(len(numbers) - RUN)]
    return min(
        (total for total in sums if total not in valid),
        key=lambda total: abs(total - numbers[-1]),
    )
