"""La fiesta en red: los grupos crecen de uno en uno, por orden alfabético."""

import sys
from pathlib import Path

Network = dict[str, set[str]]  # Los vecinos de cada equipo.


def parse(text: str) -> Network:
    network: Network = {}
    for line in text.splitlines():
        a, b = line.split("-")
        network.setdefault(a, set()).add(b)
        network.setdefault(b, set()).add(a)
    return network


Group = tuple[str, ...]  # Equipos conectados todos con todos.


def larger(groups: list[Group], network: Network) -> list[Group]:
    """Los grupos que salen de añadir a estos un equipo, por el final."""
    return [
        (*group, guest)
        for group in groups
        for guest in set.intersection(*(network[name] for name in group))
        if guest > group[-1]
    ]


def part1(network: Network) -> int:
    pairs = larger([(name,) for name in network], network)
    trios = larger(pairs, network)
    return sum(any(name[0] == "t" for name in trio) for trio in trios)


def part2(network: Network) -> str:
    groups: list[Group] = [(name,) for name in network]
    while following := larger(groups, network):
        groups = following
    return ",".join(min(groups))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    network = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(network))
    print("Parte 2:", part2(network))
