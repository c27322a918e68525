"""Un corro oculto, en el que cada mono lanza a los dos que le siguen."""

from itertools import islice
from random import Random

from pasoapaso.primes import primes
from pasoapaso.y2022.day11.model import Monkey, Troop
from pasoapaso.y2022.day11.solution import journey

CEILING = 2**31  # Los monos de verdad se quedan muy por debajo en la parte 1.


def generate(rng: Random, size: int) -> str:
    """`size` monos, con los primeros primos por divisores."""
    held = [1 + at % 8 for at in range(size)]
    return as_text(plant(rng, held, list(islice(primes(2), size))))


def plant(rng: Random, held: list[int], divisors: list[int]) -> Troop:
    """Uno eleva al cuadrado, uno de cada cuatro multiplica, y el resto suma."""
    size = len(held)
    while True:
        factors = rng.sample([3, 5, 7, 11, 13, 17, 19], max(1, size // 4))
        operations: list[tuple[str, int | None]] = [("*", None)]
        operations += [("*", factor) for factor in factors]
        operations += [
            ("+", rng.randint(1, 8)) for _ in held[len(operations) :]
        ]
        ring, amounts, tests = (
            rng.sample(each, size) for each in (range(size), held, divisors)
        )
        rng.shuffle(operations)
        troop = []
        for at, operation in enumerate(operations):
            items = [rng.randint(50, 99) for _ in range(amounts[at])]
            ahead = [ring[(ring.index(at) + i) % size] for i in (1, 2)]
            rng.shuffle(ahead)
            troop.append(Monkey(items, *operation, tests[at], *ahead))
        if is_tame(troop):
            return troop


def is_tame(troop: Troop) -> bool:
    """Si en la parte 1 ninguna cuenta se sale de 32 bits."""
    for first, monkey in enumerate(troop):
        for start in monkey.items:
            rounds = journey(troop, (first, start), 3, CEILING)
            for (_, worry), hands in islice(rounds, 20):
                for at in hands:
                    if (worry := troop[at].inspect(worry)) >= CEILING:
                        return False
                    worry //= 3
    return True


def as_text(troop: Troop) -> str:
    """El texto de una entrada."""
    return "\n\n".join(
        f"Monkey {at}:\n"
        f"  Starting items: {', '.join(map(str, items))}\n"
        f"  Operation: new = old {sign} {'old' if other is None else other}\n"
        f"  Test: divisible by {divisor}\n"
        f"    If true: throw to monkey {yes}\n"
        f"    If false: throw to monkey {no}"
        for at, (items, sign, other, divisor, yes, no) in enumerate(troop)
    )
