"""Tres o cuatro monos con pocos objetos, y divisores de los de verdad."""

from collections.abc import Iterator
from random import Random

from pasoapaso import gate
from pasoapaso.y2022.day11.generate import as_text, is_tame, plant
from pasoapaso.y2022.day11.model import Troop, parse

DIVISORS = [2, 3, 5, 7, 11, 13, 17, 19]  # Hay quien escribe su producto a mano.


def fair(troop: Troop, text: str) -> bool:
    """Primos distintos, un solo cuadrado, y nadie con las manos vacías."""
    divisors = {monkey.divisor for monkey in troop}
    return (
        text == as_text(troop)
        and len(divisors & set(DIVISORS)) == len(troop)
        and [m.sign for m in troop if m.operand is None] == ["*"]
        and all(
            monkey.items
            and all(50 <= item <= 99 for item in monkey.items)
            and monkey.if_true != monkey.if_false
            and monkey.operand in (None, *range(1, 20))
            for monkey in troop
        )
        and is_tame(troop)
    )


def invent(rng: Random, level: int) -> str:
    """Con cuatro monos ya no cabe mucho más."""
    size = 3 + level // 6
    held = [rng.randint(1, 1 + level % 6 // 2) for _ in range(size)]
    return as_text(plant(rng, held, rng.sample(DIVISORS, size)))


def smaller(text: str) -> Iterator[str]:
    """Con un objeto menos."""
    troop = parse(gate.clean(text, "lower").text)
    for at, monkey in enumerate(troop):
        for i in range(len(monkey.items) * (len(monkey.items) > 1)):
            fewer = monkey._replace(
                items=monkey.items[:i] + monkey.items[i + 1 :]
            )
            yield as_text([*troop[:at], fewer, *troop[at + 1 :]])
