"""La cola de la imprenta: las reglas sirven de comparador."""

import sys
from functools import cmp_to_key
from itertools import combinations
from pathlib import Path

Rules = set[tuple[int, int]]  # (a, b): la página a va antes que la b.
Update = list[int]
Queue = tuple[Rules, list[Update]]


def parse(text: str) -> Queue:
    top, bottom = text.split("\n\n")
    pairs = (line.split("|") for line in top.splitlines())
    updates = [list(map(int, line.split(","))) for line in bottom.splitlines()]
    return {(int(a), int(b)) for a, b in pairs}, updates


def is_ordered(update: Update, rules: Rules) -> bool:
    """Si ninguna pareja de páginas está al revés de lo que pide una regla."""
    return not any((b, a) in rules for a, b in combinations(update, 2))


def middle(update: Update) -> int:
    return update[len(update) // 2]


def part1(queue: Queue) -> int:
    rules, updates = queue
    return sum(middle(u) for u in updates if is_ordered(u, rules))


def reordered(update: Update, rules: Rules) -> Update:
    """Las mismas páginas, en el orden que piden las reglas."""

    def compare(a: int, b: int) -> int:
        return -1 if (a, b) in rules else 1

    return sorted(update, key=cmp_to_key(compare))


def part2(queue: Queue) -> int:
    rules, updates = queue
    wrong = [u for u in updates if not is_ordered(u, rules)]
    return sum(middle(reordered(u, rules)) for u in wrong)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    queue = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(queue))
    print("Parte 2:", part2(queue))
