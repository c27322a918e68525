"""Pandillas a las que les falta una conexión, y una a la que no."""

from itertools import combinations, product
from random import Random
from string import ascii_lowercase

NAMES = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]
LARGEST = 13

Link = tuple[str, str]


def generate(rng: Random, size: int) -> str:
    """`size` pandillas: de trece equipos, o de menos si son pocas."""
    members = min(LARGEST, size + 1)
    return plant(rng, rng.sample(NAMES, size * members), members)


def plant(rng: Random, names: list[str], members: int) -> str:
    """La red en la que los `members` primeros nombres son el grupo mayor."""
    links: list[Link] = []
    ports = list(names)  # Cada equipo tiene una conexión hacia fuera.
    for start in range(0, len(names), members):
        inside = list(combinations(names[start : start + members], 2))
        if start:  # Los dos que no se hablan lo compensan con otra.
            ports += inside.pop()
        links += inside
    gang = {name: at // members for at, name in enumerate(names)}
    links += _bridges(rng, ports, gang)
    rng.shuffle(links)
    return "\n".join("-".join(rng.sample(link, 2)) for link in links)


def _bridges(rng: Random, ports: list[str], gang: dict[str, int]) -> list[Link]:
    """Empareja los puertos de pandillas distintas. Puede sobrar uno."""
    rng.shuffle(ports)
    while True:
        links = list(zip(ports[::2], ports[1::2], strict=False))
        seen = set()
        for at, (a, b) in enumerate(links):
            if gang[a] == gang[b] or (a, b) in seen:
                one, other = 2 * at, rng.randrange(len(ports))
                ports[one], ports[other] = ports[other], ports[one]
                break
            seen |= {(a, b), (b, a)}
        else:
            return links
