"""Corros pequeños, con repetidos y con números que dan vueltas enteras."""

from random import Random

from pasoapaso.y2022.day20.generate import as_text

LARGEST = 10_000


def fair(numbers: list[int], text: str) -> bool:
    """Hay de los dos signos, y se suman tres números distintos del 0."""
    places = {far % len(numbers) for far in (0, 1000, 2000, 3000)}
    return (
        len(places) == 4
        and -LARGEST <= min(numbers) < 0 < max(numbers) <= LARGEST
        and text == as_text(numbers)
    )


def invent(rng: Random, level: int) -> str:
    """De 7 a 27 números; unos dan un paso, y otros, varias vueltas."""
    length = (7, 7, 9, 9, 11, 13, 14, 17, 21, 27)[level - 1]
    reach = rng.choice([3, length, 3 * length])
    signs = [-1, 1, *rng.choices([-1, 1], k=length - 3)]
    numbers = [0, *(sign * rng.randint(1, reach) for sign in signs)]
    rng.shuffle(numbers)
    return as_text(numbers)
