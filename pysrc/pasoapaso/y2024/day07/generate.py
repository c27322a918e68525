"""Cuentas hechas con operadores al azar, y una de cada tres, estropeada."""

from operator import add, mul
from random import Random

from pasoapaso.y2024.day07.naive import join

MOST_DIGITS = 15  # Entre todos los números de una línea.


def generate(rng: Random, size: int) -> str:
    """`size` líneas. Con pocas, también son más cortas."""
    longest = min(12, 5 + size // 5)
    amounts = (rng.randint(3, longest) for _ in range(size))
    return "\n".join(line(rng, operands(rng, amount)) for amount in amounts)


def operands(rng: Random, amount: int) -> list[int]:
    """De una a tres cifras; cuantos más son, más cortos."""
    lengths = rng.choices([1, 2, 3], k=amount)
    while sum(lengths) > MOST_DIGITS:
        lengths[rng.randrange(amount)] = 1
    return [rng.randrange(10 ** (length - 1), 10**length) for length in lengths]


def line(rng: Random, numbers: list[int]) -> str:
    """Una línea con esos números, que puede tener arreglo o no."""
    operators = rng.choice([[add, mul], [add, mul, join]])
    target = numbers[0]
    for number in numbers[1:]:
        target = rng.choice(operators)(target, number)
    if rng.random() < 1 / 3:
        target += rng.choice([1, 2, 3, numbers[-1], 10 * numbers[0]])
    return f"{target}: {' '.join(map(str, numbers))}"
