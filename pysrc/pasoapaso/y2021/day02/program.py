"""Rumbo al fondo: las mismas órdenes, como pasos y como pendientes."""

import sys
from pathlib import Path

Command = tuple[str, int]  # La palabra y la cantidad.


def parse(text: str) -> list[Command]:
    """Una orden por línea."""
    pairs = (line.split() for line in text.splitlines())
    return [(word, int(amount)) for word, amount in pairs]


def total(commands: list[Command], wanted: str) -> int:
    """La suma de las cantidades que acompañan a esa palabra."""
    return sum(amount for word, amount in commands if word == wanted)


def part1(commands: list[Command]) -> int:
    """Avance por profundidad, si «down» y «up» nos mueven en vertical."""
    depth = total(commands, "down") - total(commands, "up")
    return total(commands, "forward") * depth


def part2(commands: list[Command]) -> int:
    """Avance por profundidad, si «down» y «up» solo nos inclinan."""
    x = aim = depth = 0
    for word, amount in commands:
        if word == "down":
            aim += amount
        elif word == "up":
            aim -= amount
        else:
            x += amount
            depth += aim * amount
    return x * depth


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    commands = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(commands))
    print("Parte 2:", part2(commands))
