"""Memorias cortas, con interruptores repetidos y en los extremos."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2024.day03.generate import SWITCHES, noise, truncated
from pasoapaso.y2024.day03.program import PRODUCT
from pasoapaso.y2024.day03.solution import Memory

# Números largos o que empiezan por 0, y palabras que imitan a un interruptor.
UNSEEN = re.compile(r"\d{4}|(?<!\d)0|do(?!\(\)|n't\(\))|[^ -~\n]")
MOST_PIECES = 200


def fair(memory: Memory, text: str) -> bool:
    """Están los dos interruptores, y cada línea acaba con un buen producto."""
    return (
        all(switch in text for switch in SWITCHES)
        and not UNSEEN.search(text)
        and all(
            re.match(PRODUCT, line[line.rfind("mul") :])
            for line in text.split("\n")
        )
    )


def invent(rng: Random, level: int) -> str:
    """De una a tres líneas, con más ruido cuanto mayor es el nivel."""
    pieces = [*SWITCHES, *rng.choices(SWITCHES, k=level // 2)]
    pieces += [_product(rng) for _ in range(level + 2)]
    pieces += [truncated(rng, _product(rng)) for _ in range(level // 2)]
    pieces += [_product(rng) + "\n" for _ in range(rng.randint(0, 2))]
    rng.shuffle(pieces)
    pieces.append(_product(rng))
    return "".join(noise(rng, level // 3) + piece for piece in pieces)


def _product(rng: Random) -> str:
    a, b = (rng.randint(1, rng.choice([9, 9, 99, 999])) for _ in range(2))
    return f"mul({a},{b})"


def smaller(text: str) -> Iterator[str]:
    """Sin una llamada, o sin el ruido que hay entre dos."""
    pieces = re.split(r"((?:don't|[a-z]+)\([\d,]*\))", text)
    for at in range(len(pieces) if len(pieces) <= MOST_PIECES else 0):
        yield "".join(pieces[:at] + pieces[at + 1 :])
