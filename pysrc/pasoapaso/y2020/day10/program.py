"""Los adaptadores: las cadenas se cuentan sumando, sin construir ninguna."""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

Chain = list[int]


def parse(text: str) -> Chain:
    """El enchufe, los adaptadores de menor a mayor y el aparato."""
    adapters = sorted(int(line) for line in text.splitlines())
    return [0, *adapters, max(adapters) + 3]


def part1(chain: Chain) -> int:
    """Los saltos de 1 por los saltos de 3."""
    gaps = Counter(high - low for low, high in pairwise(chain))
    return gaps[1] * gaps[3]


def part2(chain: Chain) -> int:
    """Cuántas cadenas distintas van del enchufe al aparato."""
    ways = Counter({0: 1})
    for step in chain[1:]:
        ways[step] = ways[step - 1] + ways[step - 2] + ways[step - 3]
    return ways[chain[-1]]


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    chain = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(chain))
    print("Parte 2:", part2(chain))
