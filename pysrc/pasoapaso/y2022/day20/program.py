"""La mezcla: cada número sale del corro y entra unos puestos más allá."""

import sys
from pathlib import Path


def parse(text: str) -> list[int]:
    return [int(line) for line in text.splitlines()]


def mix(numbers: list[int], rounds: int) -> list[int]:
    """Los números, tal como quedan en el corro tras esas rondas."""
    ring = list(range(len(numbers)))  # Cada cual se llama como su turno.
    for _ in range(rounds):
        for turn in range(len(numbers)):
            at = ring.index(turn)
            del ring[at]
            ring.insert((at + numbers[turn]) % len(ring), turn)
    return [numbers[turn] for turn in ring]


def coordinates(mixed: list[int]) -> int:
    """La suma de los que están 1000, 2000 y 3000 puestos después del 0."""
    zero = mixed.index(0)
    return sum(mixed[(zero + far) % len(mixed)] for far in (1000, 2000, 3000))


def part1(numbers: list[int]) -> int:
    return coordinates(mix(numbers, 1))


def part2(numbers: list[int], key: int = 811_589_153, rounds: int = 10) -> int:
    return coordinates(mix([n * key for n in numbers], rounds))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    numbers = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(numbers))
    print("Parte 2:", part2(numbers))
