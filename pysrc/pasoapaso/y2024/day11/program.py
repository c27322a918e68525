"""No parpadees: las piedras con el mismo número se cuentan juntas."""

import sys
from collections import Counter
from pathlib import Path


def parse(text: str) -> list[int]:
    """El número de cada piedra."""
    return [int(word) for word in text.split()]


def change(stone: int) -> list[int]:
    """En qué piedras se convierte una al parpadear."""
    if stone == 0:
        return [1]
    digits = str(stone)
    if len(digits) % 2 == 0:
        half = len(digits) // 2
        return [int(digits[:half]), int(digits[half:])]
    return [stone * 2024]


def part1(stones: list[int], blinks: int = 25) -> int:
    for _ in range(blinks):
        stones = [child for stone in stones for child in change(stone)]
    return len(stones)


Census = Counter[int]  # Cuántas piedras llevan cada número.


def blink(census: Census) -> Census:
    """El censo tras un parpadeo."""
    after: Census = Counter()
    for stone, amount in census.items():
        for child in change(stone):
            after[child] += amount
    return after


def part2(stones: list[int], blinks: int = 75) -> int:
    census = Counter(stones)
    for _ in range(blinks):
        census = blink(census)
    return census.total()


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    stones = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(stones))
    print("Parte 2:", part2(stones))
