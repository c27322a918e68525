"""Los robots: elegir cuál es el siguiente, y podar lo que ni soñando gana."""

import re
import sys
from collections.abc import Iterator
from math import ceil, prod
from pathlib import Path

ORE, CLAY, OBSIDIAN, GEODE = range(4)
Amounts = tuple[int, ...]  # Una cantidad de cada uno de los cuatro materiales.
Costs = list[Amounts]  # El precio del robot de cada material.


def parse(text: str) -> list[tuple[int, Costs]]:
    """El número y los precios de cada plano, ocupe las líneas que ocupe."""
    numbers = list(map(int, re.findall(r"\d+", text)))
    sevens = (numbers[at : at + 7] for at in range(0, len(numbers), 7))
    return [
        (n, [(a, 0, 0, 0), (b, 0, 0, 0), (c, d, 0, 0), (e, 0, f, 0)])
        for n, a, b, c, d, e, f in sevens
    ]


State = tuple[int, Amounts, Amounts]  # Minutos que quedan, robots y almacén.


def purchases(costs: Costs, state: State) -> Iterator[State]:
    """Cómo queda todo al terminar cada robot que podría ser el siguiente."""
    time, robots, stock = state
    for kind, price in enumerate(costs):
        if kind != GEODE and robots[kind] >= max(c[kind] for c in costs):
            continue
        ledger = list(zip(price, stock, robots, strict=True))
        debts = [(p - s, r) for p, s, r in ledger if p > s]
        waits = [ceil(debt / r) if r else time for debt, r in debts]
        if (spent := max(waits, default=0) + 1) < time:
            crew = tuple(r + (k == kind) for k, r in enumerate(robots))
            after = tuple(s + r * spent - p for p, s, r in ledger)
            yield time - spent, crew, after


def dream(costs: Costs, state: State) -> int:
    """Las geodas que habría con mineral gratis y una fábrica por robot."""
    time, (_, diggers, miners, crackers), (_, clay, obsidian, geodes) = state
    for _ in range(time):
        new_miner = clay >= costs[OBSIDIAN][CLAY]
        new_cracker = obsidian >= costs[GEODE][OBSIDIAN]
        clay += diggers - new_miner * costs[OBSIDIAN][CLAY]
        obsidian += miners - new_cracker * costs[GEODE][OBSIDIAN]
        geodes += crackers
        diggers += 1
        miners += new_miner
        crackers += new_cracker
    return geodes


def most_geodes(costs: Costs, minutes: int) -> int:
    """El máximo de geodas que da un plano."""
    stack: list[State] = [(minutes, (1, 0, 0, 0), (0, 0, 0, 0))]
    record = 0
    while stack:
        time, robots, stock = state = stack.pop()
        record = max(record, stock[GEODE] + robots[GEODE] * time)
        if dream(costs, state) > record:
            stack += purchases(costs, state)
    return record


def part1(blueprints: list[tuple[int, Costs]], minutes: int = 24) -> int:
    return sum(n * most_geodes(costs, minutes) for n, costs in blueprints)


def part2(blueprints: list[tuple[int, Costs]], minutes: int = 32) -> int:
    return prod(most_geodes(costs, minutes) for _, costs in blueprints[:3])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    blueprints = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(blueprints))
    print("Parte 2:", part2(blueprints))
