"""Las válvulas: la mejor presión con cada conjunto de ellas."""

import re
import sys
from pathlib import Path

Rates = dict[str, int]  # El caudal de cada válvula.
Tunnels = dict[str, list[str]]  # Las vecinas de cada una.


def parse(text: str) -> tuple[Rates, Tunnels]:
    """De cada línea solo importan el número y las parejas de mayúsculas."""
    rates, tunnels = {}, {}
    for line in text.splitlines():
        name, rate, *neighbours = re.findall(r"[A-Z]{2}|\d+", line)
        rates[name], tunnels[name] = int(rate), neighbours
    return rates, tunnels


def distances(tunnels: Tunnels, start: str) -> dict[str, int]:
    """A cuántos minutos de `start` queda cada válvula."""
    found, queue = {start: 0}, [start]
    for here in queue:
        for there in tunnels[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def best_by_set(rates: Rates, tunnels: Tunnels, minutes: int) -> dict[int, int]:
    """Por cada conjunto que da tiempo a abrir, la mayor presión que libera."""
    far = {name: distances(tunnels, name) for name in tunnels}
    useful = [name for name in far["AA"] if rates[name]]
    bits = {name: 1 << at for at, name in enumerate(useful)}
    best: dict[int, int] = {}

    def visit(here: str, time: int, opened: int, pressure: int) -> None:
        best[opened] = max(best.get(opened, 0), pressure)
        for there, bit in bits.items():
            if not opened & bit and (left := time - far[here][there] - 1) > 0:
                visit(there, left, opened | bit, pressure + rates[there] * left)

    visit("AA", minutes, 0, 0)
    return best


def part1(scan: tuple[Rates, Tunnels], minutes: int = 30) -> int:
    return max(best_by_set(*scan, minutes).values())


def part2(scan: tuple[Rates, Tunnels], minutes: int = 26) -> int:
    best = best_by_set(*scan, minutes)
    ranking = sorted(best, key=lambda opened: -best[opened])
    return max(
        best[mine] + next(best[its] for its in ranking if not mine & its)
        for mine in ranking
    )


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    scan = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(scan))
    print("Parte 2:", part2(scan))
