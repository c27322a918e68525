"""Las toallas: de cuántas maneras se llega a cada corte del diseño."""

import sys
from pathlib import Path

Order = tuple[set[str], list[str]]  # Las toallas y los diseños.


def parse(text: str) -> Order:
    """Las toallas de la primera línea, sin comas ni espacios, y el resto."""
    first, _, rest = text.partition("\n")
    return set(first.replace(",", " ").split()), rest.split()


def is_possible(design: str, towels: set[str]) -> bool:
    """Si se puede ir, de toalla en toalla, del primer corte al último."""
    reached = {0}
    for cut in range(len(design)):
        if cut in reached:
            fitting = (t for t in towels if design.startswith(t, cut))
            reached |= {cut + len(towel) for towel in fitting}
    return len(design) in reached


def part1(order: Order) -> int:
    towels, designs = order
    return sum(is_possible(design, towels) for design in designs)


def arrangements(design: str, towels: set[str]) -> int:
    """De cuántas maneras se puede formar el diseño."""
    ways = [1] + [0] * len(design)
    for cut in range(len(design)):
        for towel in towels:
            if design.startswith(towel, cut):
                ways[cut + len(towel)] += ways[cut]
    return ways[-1]


def part2(order: Order) -> int:
    towels, designs = order
    return sum(arrangements(design, towels) for design in designs)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    order = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(order))
    print("Parte 2:", part2(order))
