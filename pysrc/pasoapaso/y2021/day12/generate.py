"""Planos enmarañados en los que dos cuevas grandes nunca se tocan."""

from itertools import combinations, pairwise, product
from random import Random
from string import ascii_lowercase

from pasoapaso.y2021.day12.model import END, START

NAMES = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]


def generate(rng: Random, size: int) -> str:
    """Un plano con `size` cuevas pequeñas, todas alcanzables."""
    names = rng.sample(NAMES, size + (size + 1) // 2)
    small, big = names[:size], [name.upper() for name in names[size:]]
    # Una cadena de pequeñas entre la entrada y la salida asegura una ruta.
    passages = list(pairwise([START, *small, END]))
    for cave in big:
        near = rng.sample(small, min(size, rng.randint(3, 4)))
        passages += [(cave, other) for other in near]
    for door, cave in (START, big[0]), (END, big[-1]):
        passages.append((door, cave))
    spare = [pair for pair in combinations(small, 2) if pair not in passages]
    passages += rng.sample(spare, min(len(spare), size // 4))
    rng.shuffle(passages)
    return "\n".join("-".join(rng.sample(pair, 2)) for pair in passages)
