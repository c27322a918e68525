"""La memoria estropeada: buscar lo que sirve, sin mirar lo demás."""

import re
import sys
from pathlib import Path


def parse(text: str) -> str:
    """La memoria es el texto entero: ni se parte en líneas ni se limpia."""
    return text


PRODUCT = r"mul\((\d{1,3}),(\d{1,3})\)"


def part1(memory: str) -> int:
    return sum(int(a) * int(b) for a, b in re.findall(PRODUCT, memory))


INSTRUCTION = PRODUCT + r"|do\(\)|don't\(\)"


def part2(memory: str) -> int:
    total, enabled = 0, True
    for found in re.finditer(INSTRUCTION, memory):
        if found[0] == "do()":
            enabled = True
        elif found[0] == "don't()":
            enabled = False
        elif enabled:
            total += int(found[1]) * int(found[2])
    return total


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    memory = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(memory))
    print("Parte 2:", part2(memory))
