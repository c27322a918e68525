"""Los paquetes: una comparación recursiva, que también sabe empatar."""

import json
import sys
from functools import cmp_to_key
from pathlib import Path

Packet = int | list["Packet"]


def parse(text: str) -> list[Packet]:
    """Todos los paquetes, sin agruparlos en parejas."""
    return [json.loads(line) for line in text.splitlines() if line]


def compare(left: Packet, right: Packet) -> int:
    """Negativo si `left` va antes, positivo si va después y 0 si empatan."""
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    lefts = [left] if isinstance(left, int) else left
    rights = [right] if isinstance(right, int) else right
    for a, b in zip(lefts, rights, strict=False):
        if verdict := compare(a, b):
            return verdict
    return len(lefts) - len(rights)


def part1(packets: list[Packet]) -> int:
    pairs = zip(packets[::2], packets[1::2], strict=True)
    return sum(n for n, (a, b) in enumerate(pairs, 1) if compare(a, b) < 0)


def part2(packets: list[Packet]) -> int:
    first: Packet = [[2]]
    second: Packet = [[6]]
    ordered = sorted([first, second, *packets], key=cmp_to_key(compare))
    return (ordered.index(first) + 1) * (ordered.index(second) + 1)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    packets = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(packets))
    print("Parte 2:", part2(packets))
