"""Fantasmas en el desierto: cada uno por su lado, y un múltiplo común."""

import re
import sys
from collections.abc import Iterator
from itertools import cycle
from math import lcm
from pathlib import Path

Exits = dict[str, dict[str, str]]  # Por cada nodo, adónde lleva cada giro.
Network = tuple[str, Exits]  # Los giros y el mapa.


def parse(text: str) -> Network:
    """La primera línea son los giros; las demás, tres nombres cada una."""
    turns, rest = text.split("\n\n")
    rows = (re.findall(r"\w+", line) for line in rest.splitlines())
    return turns, {node: {"L": left, "R": right} for node, left, right in rows}


def arrivals(network: Network, node: str, ending: str) -> Iterator[int]:
    """Los pasos en los que, saliendo de `node`, pisamos uno que acaba así."""
    turns, exits = network
    for steps, turn in enumerate(cycle(turns), start=1):
        node = exits[node][turn]
        if node.endswith(ending):
            yield steps


def part1(network: Network) -> int:
    return next(arrivals(network, "AAA", "ZZZ"))


def period(network: Network, start: str) -> int:
    """Cada cuántos pasos llega a una meta el fantasma que sale de `start`."""
    times = arrivals(network, start, "Z")
    first, second = next(times), next(times)
    assert second == 2 * first, "Este fantasma no lleva un ritmo fijo."
    return first


def part2(network: Network) -> int:
    _, exits = network
    ghosts = [node for node in exits if node.endswith("A")]
    return lcm(*(period(network, ghost) for ghost in ghosts))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    network = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(network))
    print("Parte 2:", part2(network))
