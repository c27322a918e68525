"""Pocos números, ya reducidos, cuyas sumas explotan y se dividen mucho."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2021.day18.solution import Number, parse, part2

FEW = 30


def fair(numbers: list[Number], text: str) -> bool:
    """Dos o más, distintos y reducidos, y ninguno gana sumado consigo mismo.

    Entre los cien de verdad eso casi nunca pasa, y muchos no lo descartan.
    """
    lines = text.split("\n")
    return (
        2 <= len(numbers) == len(set(lines)) == len(lines)
        and not re.search(r"\d\d| ", text)
        and all(depth <= 4 for number in numbers for _, depth in number)
        and (
            len(numbers) > FEW
            or max(part2([one, one]) for one in numbers) <= part2(numbers)
        )
    )


def smaller(text: str) -> Iterator[str]:
    """Con pocas líneas, cambia un par de dos cifras por una de ellas."""
    if text.count("\n") < 4:
        for pair in re.finditer(r"(?<=[\[,])\[(\d),(\d)\]", text):
            for digit in pair.groups():
                yield text[: pair.start()] + digit + text[pair.end() :]


def invent(rng: Random, level: int) -> str:
    """Árboles ralos o tupidos, a veces llenos de ceros y de nueves."""
    while True:
        digits = rng.choice(["0123456789", "0123456789", "01599", "56789"])
        branching = rng.uniform(0.45, 0.85)
        amount = 2 + level // 2
        text = "\n".join(pair(rng, 1, digits, branching) for _ in range(amount))
        if fair(parse(text), text):
            return text


def pair(rng: Random, depth: int, digits: str, branching: float) -> str:
    """Un par que está a esa profundidad."""
    left, right = (
        pair(rng, depth + 1, digits, branching)
        if depth < 4 and rng.random() < branching
        else rng.choice(digits)
        for _ in range(2)
    )
    return f"[{left},{right}]"
