"""El mercado: cada comprador vota, con su precio, por las señales que da."""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path


def parse(text: str) -> list[int]:
    """El primer secreto de cada comprador: su semilla."""
    return [int(line) for line in text.split()]


MASK = 2**24 - 1  # Veinticuatro unos.


def secrets(secret: int, steps: int) -> list[int]:
    """Ese secreto y los `steps` siguientes."""
    history = [secret]
    for _ in range(steps):
        secret ^= (secret << 6) & MASK
        secret ^= secret >> 5
        secret ^= (secret << 11) & MASK
        history.append(secret)
    return history


def part1(seeds: list[int], steps: int = 2000) -> int:
    return sum(secrets(seed, steps)[-1] for seed in seeds)


Signal = tuple[int, ...]  # Cuatro cambios de precio seguidos.


def offers(seed: int, changes: int) -> dict[Signal, int]:
    """Lo que paga el comprador la primera vez que da cada señal."""
    prices = [secret % 10 for secret in secrets(seed, changes)]
    moves = [after - before for before, after in pairwise(prices)]
    signals = zip(moves, moves[1:], moves[2:], moves[3:], strict=False)
    first: dict[Signal, int] = {}
    for signal, price in zip(signals, prices[4:], strict=True):
        first.setdefault(signal, price)
    return first


def bananas(seeds: list[int], changes: int) -> Counter[Signal]:
    """Lo que se gana con cada señal, entre todos los compradores."""
    totals: Counter[Signal] = Counter()
    for seed in seeds:
        totals.update(offers(seed, changes))
    return totals


def part2(seeds: list[int], changes: int = 2000) -> int:
    return max(bananas(seeds, changes).values())


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    seeds = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(seeds))
    print("Parte 2:", part2(seeds))
