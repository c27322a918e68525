"""Los objetos no se estorban, y cada uno acaba repitiendo su recorrido."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from math import prod
from typing import NamedTuple

from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.y2022.day11.model import Troop, common, parse

__all__ = ["parse", "part1", "part2"]

Item = tuple[int, int]  # Qué mono lo tiene, y la preocupación.
Round = tuple[Item, bytes]  # Cómo la empieza, y qué monos lo examinan en ella.


def journey(
    troop: Troop, item: Item, relief: int, modulus: int
) -> Iterator[Round]:
    """Las rondas de un objeto. Cada una acaba al lanzarlo hacia atrás."""
    at, worry = item
    while True:
        item, hands = (at, worry), list[int]()
        while not hands or at > hands[-1]:
            hands.append(at)
            worry = troop[at].inspect(worry) // relief % modulus
            at = troop[at].target(worry)
        yield item, bytes(hands)


class Orbit(NamedTuple):
    """Las rondas de un objeto: tras las `tail` primeras, se repiten."""

    history: dict[Item, bytes]
    tail: int

    def inspections(self, rounds: int) -> Counter[int]:
        """Cuántas veces lo examina cada mono en esas rondas."""
        hands = list(self.history.values())
        laps, extra = divmod(max(0, rounds - self.tail), len(hands) - self.tail)
        once = Counter(chain(*hands[: min(rounds, self.tail + extra)]))
        for at, times in Counter(chain(*hands[self.tail :])).items():
            once[at] += laps * times
        return once


def orbit(rounds: Iterable[Round], most: int) -> Orbit:
    """Apunta hasta que un estado vuelve, o hasta tener `most` rondas y una."""
    history: dict[Item, bytes] = {}
    for item, hands in rounds:
        if item in history:
            return Orbit(history, list(history).index(item))
        history[item] = hands
        if len(history) > most:
            break
    return Orbit(history, most)


def orbits(troop: Troop, rounds: int, relief: int) -> list[Orbit]:
    """La de cada objeto, válida para esas rondas."""
    modulus = safe_modulus(troop, rounds, relief)
    meter = Meter(
        "estos objetos tardan demasiado en repetirse: pide menos rondas.",
        budget=PATIENCE // 40,
    )
    each = (1 + len(troop) // 20) * (1 + modulus.bit_length() // 600) ** 2
    return [
        orbit(
            meter.watch(journey(troop, (at, worry), relief, modulus), each),
            rounds,
        )
        for at, monkey in enumerate(troop)
        for worry in monkey.items
    ]


def safe_modulus(troop: Troop, rounds: int, relief: int) -> int:
    """Cada división gasta un factor `relief`: uno por inspección posible."""
    reserve: int = relief ** (rounds * len(troop))
    return common(troop) * reserve


def totals(troop: Troop, found: list[Orbit], rounds: int) -> list[int]:
    """Las inspecciones de cada mono."""
    counts = [each.inspections(rounds) for each in found]
    return [sum(each[at] for each in counts) for at in range(len(troop))]


def business(counts: list[int]) -> int:
    """El producto de las dos mayores."""
    return prod(sorted(counts)[-2:])


def part1(troop: Troop, *, rounds: int = 20) -> int:
    """El trajín, si la preocupación se divide entre 3 tras cada operación."""
    return business(totals(troop, orbits(troop, rounds, 3), rounds))


def part2(troop: Troop, *, rounds: int = 10_000) -> int:
    """El trajín, sin alivio."""
    return business(totals(troop, orbits(troop, rounds, 1), rounds))
