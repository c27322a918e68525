"""Para conocer a los mejores no hay que ordenar a todos: sobra con un podio."""

import re
from collections.abc import Iterable, Iterator
from heapq import heappush, heapreplace

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import count, number
from pasoapaso.states import last

Bag = list[int]
Podium = list[tuple[int, int]]  # Totales, cada uno con su elfo.

MOST_LONE_BAG = 100


def parse(text: str) -> list[Bag]:
    """Las bolsas, si entre cada dos hay una línea en blanco, y solo una."""
    if not re.fullmatch(r"\d{1,18}+(?:\n\n?+\d{1,18}+)*+", text):
        for block in parsing.blocks(text):
            for line in block:
                line.integer()
        if (gap := text.find("\n\n\n")) >= 0:
            raise InputError(
                "hay dos líneas en blanco seguidas, y entre dos elfos va solo "
                "una. ¿Se han duplicado los saltos de línea al copiar?",
                line=text.count("\n", 0, gap) + 3,
            )
    bags = [list(map(int, group.split())) for group in text.split("\n\n")]
    if len(bags) == 1 and len(bags[0]) > MOST_LONE_BAG:
        raise InputError(
            f"hay {number(len(bags[0]))} números seguidos. ¿Se han perdido las "
            "líneas en blanco que separan a los elfos?"
        )
    return bags


def podiums(totals: Iterable[int], places: int) -> Iterator[Podium]:
    """Los mejores hasta cada elfo. El peor de ellos es siempre `podium[0]`."""
    podium: Podium = []
    for elf, total in enumerate(totals):
        if len(podium) < places:
            heappush(podium, (total, elf))
        elif total > podium[0][0]:
            heapreplace(podium, (total, elf))
        yield podium


def best(bags: list[Bag], places: int) -> int:
    """Lo que suman las `places` bolsas más llenas."""
    if len(bags) < places:
        raise NoSolution(
            f"El podio tiene {places} puestos, y la entrada, solo "
            f"{count(len(bags), 'elfo')}."
        )
    return sum(total for total, _ in last(podiums(map(sum, bags), places)))


def part1(bags: list[Bag]) -> int:
    """Las calorías del elfo que más lleva."""
    return best(bags, 1)


def part2(bags: list[Bag], *, places: int = 3) -> int:
    """Las de los primeros, juntas."""
    return best(bags, places)
