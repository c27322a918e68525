"""Órdenes al azar, que bajan más de lo que suben y nunca salen del agua."""

from random import Random

WORDS = "forward", "forward", "down", "down", "up"


def generate(rng: Random, size: int) -> str:
    """`size` órdenes, con cantidades de 1 a 9."""
    lines, depth = [], 0
    for _ in range(size):
        word, amount = rng.choice(WORDS), rng.randint(1, 9)
        if word == "up" and amount > depth:
            word = "down"
        depth += {"down": amount, "up": -amount}.get(word, 0)
        lines.append(f"{word} {amount}")
    return "\n".join(lines)
