"""Pocas expresiones, con paréntesis en cualquier sitio y trozos repetidos."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day18.program import Expression, part1, part2

CHAIN = r"[2-9](?: [+*] [2-9]){1,5}"
GROUP = re.compile(rf"\({CHAIN}\)")
OPERAND = r"(?:\d|\([^()]*\))"


def fair(homework: list[Expression], text: str) -> bool:
    """Cifras de 2 a 9, de dos a seis por grupo, y dos niveles de paréntesis."""
    flat = GROUP.sub("2", GROUP.sub("2", text))
    return (
        all(re.fullmatch(CHAIN, line) for line in flat.split("\n"))
        and max(part1(homework), part2(homework)) < 2**53
    )


def invent(rng: Random, level: int) -> str:
    """A veces con solo dos o tres cifras, para que las cuentas se repitan."""
    digits = rng.sample("23456789", rng.choice([2, 3, 8]))
    longest = min(6, 2 + level // 2)

    def chain(nesting: int) -> str:
        first, *others = (
            f"({chain(nesting - 1)})"
            if nesting and rng.random() < 1.2 / longest
            else rng.choice(digits)
            for _ in range(rng.randint(2, longest))
        )
        return first + "".join(f" {rng.choice('+*')} {n}" for n in others)

    return "\n".join(chain(2) for _ in range(2 + level // 3))


def smaller(text: str) -> Iterator[str]:
    """Con una cifra en lugar de un paréntesis, o sin un operando."""
    cuts = {
        GROUP.pattern: "2",
        rf" [+*] {OPERAND}": "",
        rf"{OPERAND} [+*] ": "",
    }
    for pattern, rest in cuts.items():
        for found in re.finditer(f"(?=({pattern}))", text):
            yield text[: found.start(1)] + rest + text[found.end(1) :]
    for found in GROUP.finditer(text):
        yield text[: found.start()] + found[0][1:-1] + text[found.end() :]
