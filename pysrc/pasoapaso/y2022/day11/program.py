"""Monos malabaristas: de cada número solo importan unos pocos restos."""

import re
import sys
from collections.abc import Callable
from math import lcm
from pathlib import Path
from typing import NamedTuple


class Monkey(NamedTuple):
    items: list[int]  # Con los que empieza.
    operation: list[str]  # El signo y lo que le sigue, como ["*", "old"].
    divisor: int
    if_true: int
    if_false: int


def parse(text: str) -> list[Monkey]:
    """Un mono por cada bloque de seis líneas."""
    troop = []
    for block in text.split("\n\n"):
        _, start, operation, *rest = block.splitlines()
        items = [int(word) for word in re.findall(r"\d+", start)]
        rule = [int(line.split()[-1]) for line in rest]
        troop.append(Monkey(items, operation.split()[-2:], *rule))
    return troop


def inspect(monkey: Monkey, old: int) -> int:
    """La preocupación después de que ese mono examine el objeto."""
    sign, word = monkey.operation
    other = old if word == "old" else int(word)
    return old * other if sign == "*" else old + other


def play(troop: list[Monkey], rounds: int, calm: Callable[[int], int]) -> int:
    """El producto de las inspecciones de los dos monos más activos."""
    hands = [list(monkey.items) for monkey in troop]
    counts = [0] * len(troop)
    for _ in range(rounds):
        for at, monkey in enumerate(troop):
            for old in hands[at]:
                worry = calm(inspect(monkey, old))
                passes = worry % monkey.divisor == 0
                target = monkey.if_true if passes else monkey.if_false
                hands[target].append(worry)
            counts[at] += len(hands[at])
            hands[at] = []
    second, first = sorted(counts)[-2:]
    return first * second


def part1(troop: list[Monkey], rounds: int = 20) -> int:
    return play(troop, rounds, lambda worry: worry // 3)


def part2(troop: list[Monkey], rounds: int = 10_000) -> int:
    modulus = lcm(*(monkey.divisor for monkey in troop))
    return play(troop, rounds, lambda worry: worry % modulus)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    troop = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(troop))
    print("Parte 2:", part2(troop))
