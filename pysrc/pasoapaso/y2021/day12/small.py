"""Planos de pocas cuevas, con callejones y pasadizos en los dos sentidos."""

import re
from itertools import combinations
from random import Random

from pasoapaso.y2021.day12.model import END, START, Caves, read_caves

NAME = "(start|end|[a-z]{2}|[A-Z]{2})"
LINE = re.compile(f"{NAME}-{NAME}")
# Sin letras comunes: hay quien busca un nombre en la ruta hecha texto.
SMALL, BIG = ["bc", "fg", "hj", "km", "pq"], ["UV", "WX", "YZ"]


def fair(caves: Caves, text: str) -> bool:
    """Es de una pieza, con cuevas de las dos clases y sin grandes juntas."""
    lines = text.split("\n")
    big = set(filter(str.isupper, caves))
    reached = [START]
    for cave in reached:
        if cave != END:
            reached += [other for other in caves[cave] if other not in reached]
    return (
        all(map(LINE.fullmatch, lines))
        and 2 * len(lines) == sum(map(len, caves.values()))
        and 0 < len(big) < len(caves) - 2
        and len(reached) == len(caves)
        and END not in caves[START]
        and all(big.isdisjoint(caves[cave]) for cave in big)
    )


def invent(rng: Random, level: int) -> str:
    """La entrada y la salida dan a grandes y a pequeñas."""
    inner = SMALL[: 2 + level // 3] + BIG[: 1 + level // 4]
    links = [pair for pair in combinations(inner, 2) if pair[0] in SMALL]
    while True:
        passages = rng.sample(
            links, len(inner) - rng.randint(0, 1) + level // 4
        )
        for door in START, END:
            passages += [(door, cave) for cave in rng.sample(inner, 2)]
        rng.shuffle(passages)
        text = "\n".join("-".join(rng.sample(pair, 2)) for pair in passages)
        if fair(read_caves(text), text):
            return text
