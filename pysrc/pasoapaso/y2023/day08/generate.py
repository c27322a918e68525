"""Un anillo de dos carriles por fantasma, con una contraseña ante la meta."""

from itertools import islice, product
from random import Random

from pasoapaso.primes import primes
from pasoapaso.y2023.day08.solution import Network

LETTERS = "BCDFGHJKLMNPQRSTVX"


def generate(rng: Random, size: int) -> str:
    """Unos `size` giros, y anillos tanto más largos cuantos más sean."""
    length = rng.choice(list(islice(primes(size * 15 // 16), 4)))
    near = islice(primes(max(5, size * 3 // 20)), 9)
    lengths = [q for q in near if q != length]
    ghosts = min(6, 2 + size // 30)
    return as_text(
        plant(rng, length, rng.sample(lengths[: ghosts + 3], ghosts))
    )


def plant(rng: Random, length: int, rings: list[int], key: int = 4) -> Network:
    """Solo los `key` últimos giros, todos «R», abren el paso a las metas."""
    turns = "L"
    while len(turns) < length - key - 1:
        must_turn = turns.endswith("R" * (key - 1))
        turns += "L" if must_turn else rng.choice("LRR")
    turns += "L" + "R" * key
    names = list(map("".join, product(LETTERS, repeat=3)))
    rng.shuffle(names)
    stems = list(dict.fromkeys(name[:2] for name in names))
    exits: dict[str, tuple[str, str]] = {}
    for ghost, size in enumerate(rings):
        start = stems.pop() + "A" if ghost else "AAA"
        goal = stems.pop() + "Z" if ghost else "ZZZ"
        pairs = [(names.pop(), names.pop()) for _ in range(size - 1)]
        pairs.append((names.pop(), goal))
        for at, (lost, alive) in enumerate(pairs[:-1]):
            ahead, remaining = pairs[at + 1], size - 1 - at
            if remaining > key:
                exits[lost] = rng.choice([ahead, ahead[::-1]])
                exits[alive] = rng.choice([ahead, ahead[::-1]])
            else:
                exits[lost] = ahead if remaining == key else (ahead[0],) * 2
                exits[alive] = ahead
        exits[start] = exits[pairs[-1][0]] = pairs[0]
        exits[goal] = pairs[0][::-1]
    order = rng.sample(list(exits), len(exits))
    left, right = (
        {node: exits[node][side] for node in order} for side in (0, 1)
    )
    return Network(turns, left, right)


def as_text(network: Network) -> str:
    """El texto de una entrada."""
    turns, left, right = network
    rows = (f"{node} = ({left[node]}, {right[node]})" for node in left)
    return "\n".join([turns, "", *rows])
