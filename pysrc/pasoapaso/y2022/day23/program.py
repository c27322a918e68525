"""Los elfos se dispersan: primero proponen todos, y luego se mueven."""

import sys
from collections import Counter
from pathlib import Path

ROW = 100_000  # Mucho más ancho de lo que nadie va a caminar.
Cell = int  # La fila por `ROW`, más la columna.
Elves = set[Cell]


def parse(text: str) -> Elves:
    """Las casillas que tienen un elfo."""
    rows = enumerate(text.splitlines())
    return {y * ROW + x for y, r in rows for x, c in enumerate(r) if c == "#"}


N, S, W, E = -ROW, ROW, -1, 1
STEPS = N, S, W, E
AROUND = N + W, N, N + E, W, E, S + W, S, S + E
SIDES = [
    {N + W, N, N + E},
    {S + W, S, S + E},
    {N + W, W, S + W},
    {N + E, E, S + E},
]


def propose(elf: Cell, elves: Elves, done: int) -> Cell:
    """Adónde quiere ir tras `done` rondas. Si a ningún sitio, su casilla."""
    if near := [offset for offset in AROUND if elf + offset in elves]:
        for turn in range(done, done + 4):
            if SIDES[turn % 4].isdisjoint(near):
                return elf + STEPS[turn % 4]
    return elf


def advance(elves: Elves, done: int) -> Elves:
    """Dónde quedan los elfos tras una ronda más."""
    goals = {elf: propose(elf, elves, done) for elf in elves}
    claims = Counter(goals.values())
    return {goal if claims[goal] == 1 else elf for elf, goal in goals.items()}


def part1(elves: Elves, rounds: int = 10) -> int:
    for done in range(rounds):
        elves = advance(elves, done)
    places = [divmod(elf + ROW // 2, ROW) for elf in elves]
    ys, xs = [y for y, _ in places], [x for _, x in places]
    return (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) - len(elves)


def part2(elves: Elves) -> int:
    done = 0
    while (following := advance(elves, done)) != elves:
        elves, done = following, done + 1
    return done + 1


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    elves = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(elves))
    print("Parte 2:", part2(elves))
