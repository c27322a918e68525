"""Sin simular el viaje: lo que aporta cada orden, por separado."""

from pasoapaso.y2021.day02.solution import Command


def total(commands: list[Command], wanted: str) -> int:
    """La suma de las cantidades que acompañan a esa palabra."""
    return sum(amount for word, amount in commands if word == wanted)


def part1(commands: list[Command]) -> int:
    """Avance por profundidad, con tres sumas."""
    depth = total(commands, "down") - total(commands, "up")
    return total(commands, "forward") * depth


def part2(commands: list[Command]) -> int:
    """Cada giro nos hunde su cantidad por todo el avance que queda después."""
    ahead = depth = 0
    for word, amount in reversed(commands):
        if word == "forward":
            ahead += amount
        else:
            depth += ahead * (amount if word == "down" else -amount)
    return ahead * depth
