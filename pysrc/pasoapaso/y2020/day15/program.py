"""De cada número solo importa el último turno en que se dijo."""

import sys
from pathlib import Path

Start = list[int]  # Los números iniciales.


def parse(text: str) -> Start:
    """Una sola línea, con comas entre los números."""
    return [int(word) for word in text.split(",")]


def play(start: Start, turns: int) -> int:
    """El número que se dice en el turno `turns`."""
    *earlier, number = start[:turns]
    last_seen = {said: turn for turn, said in enumerate(earlier, start=1)}
    for turn in range(len(start), turns):
        age = turn - last_seen.get(number, turn)
        last_seen[number] = turn
        number = age
    return number


def part1(start: Start, turns: int = 2020) -> int:
    return play(start, turns)


def part2(start: Start, turns: int = 30_000_000) -> int:
    return play(start, turns)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    start = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(start))
    print("Parte 2:", part2(start))
