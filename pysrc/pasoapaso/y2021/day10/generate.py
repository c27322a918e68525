"""El principio de un árbol muy hondo; la mitad, con un cierre cambiado."""

from collections.abc import Iterator
from itertools import islice
from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` líneas, con un número impar de incompletas."""
    incomplete = size // 2 | 1
    lines = [_line(rng, corrupt=at >= incomplete) for at in range(size)]
    rng.shuffle(lines)
    return "\n".join(lines)


def _line(rng: Random, corrupt: bool) -> str:
    symbols = list(islice(_tree(rng, 15), rng.randint(90, 109)))
    if corrupt:
        at = rng.choice([at for at, s in enumerate(symbols) if s in ")]}>"])
        symbols[at] = rng.choice(")]}>".replace(symbols[at], ""))
    return "".join(symbols)


def _tree(rng: Random, depth: int) -> Iterator[str]:
    """Una pareja que encierra otras dos, y así hasta esa profundidad."""
    kind = rng.randrange(4)
    yield "([{<"[kind]
    if depth > 1:
        yield from _tree(rng, depth - 1)
        yield from _tree(rng, depth - 1)
    yield ")]}>"[kind]
