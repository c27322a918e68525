"""El preámbulo de 25 y unos números más, que apuran su ventana."""

from itertools import accumulate
from random import Random

from pasoapaso.y2020.day09.generate import PREAMBLE, RUN
from pasoapaso.y2020.day09.solution import pair

SHORTEST_RUN, MARGIN = 3, 2


def fair(numbers: list[int], text: str) -> bool:
    """Un solo intruso, que no va pegado al preámbulo ni al final.

    No es suma de dos anteriores, por viejos o iguales que sean, y sí de un
    solo tramo, que queda antes que él sin tocarlo ni empezar la lista.
    """
    if min(numbers) < 1 or text != "\n".join(map(str, numbers)):
        return False
    intruders = [
        at
        for at in range(PREAMBLE, len(numbers))
        if not pair(numbers[at - PREAMBLE : at], numbers[at])
    ]
    if len(intruders) != 1 or len(set(numbers[:PREAMBLE])) < PREAMBLE:
        return False
    (at,) = intruders
    target, earlier = numbers[at], set(numbers[:at])
    ends = {total: end for end, total in enumerate([0, *accumulate(numbers)])}
    runs = [(ends[t], ends[t + target]) for t in ends if t + target in ends]
    start, end = runs[0]
    return (
        PREAMBLE + MARGIN <= at < len(numbers) - 1
        and not any(target - number in earlier for number in earlier)
        and len(runs) == 2  # El otro es el propio intruso.
        and start > 0
        and start + SHORTEST_RUN <= end < at
    )


def invent(rng: Random, level: int) -> str:
    """Con repetidos, y con sumas que necesitan al más viejo o al más nuevo."""
    while True:
        numbers = rng.sample(range(1, 30 + 20 * level), PREAMBLE)
        for _ in range(MARGIN + 3 * (level - 1)):
            numbers.append(_following(rng, numbers[-PREAMBLE:]))
        length = rng.choice([RUN, rng.randint(SHORTEST_RUN, RUN)])
        start = rng.randrange(1, len(numbers) - length)
        numbers.append(sum(numbers[start : start + length]))
        for _ in range(1 + level // 4):
            numbers.append(_following(rng, numbers[-PREAMBLE:]))
        if fair(numbers, text := "\n".join(map(str, numbers))):
            return text


def _following(rng: Random, window: list[int]) -> int:
    """La suma de dos de la ventana; mejor si no sale de otra manera."""
    at = rng.choice([0, PREAMBLE - 1, rng.randrange(PREAMBLE)])
    one, rest = window[at], window[:at] + window[at + 1 :]
    sums = [one + other for other in rest if other != one]
    return rng.choice([s for s in sums if not pair(rest, s)] or sums)
