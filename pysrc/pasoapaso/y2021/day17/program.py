"""Solo puede acertar un rectángulo de velocidades, y las probamos todas."""

import re
import sys
from pathlib import Path

Target = tuple[int, int, int, int]  # Sus bordes, que también cuentan.


def parse(text: str) -> Target:
    """Los cuatro números de la línea, con su signo."""
    left, right, bottom, top = map(int, re.findall(r"-?\d+", text))
    return left, right, bottom, top


def hits(target: Target, vx: int, vy: int) -> bool:
    """Si la sonda está dentro del blanco al final de algún paso."""
    left, right, bottom, top = target
    x = y = 0
    while y >= bottom or vy > 0:
        x, y = x + vx, y + vy
        if left <= x <= right and bottom <= y <= top:
            return True
        if (x > right and vx >= 0) or (x < left and vx <= 0):
            return False  # En horizontal no hay vuelta atrás.
        vx -= (vx > 0) - (vx < 0)
        vy -= 1
    return False


def triangular(n: int) -> int:
    """1 + 2 + … + n."""
    return n * (n + 1) // 2


def shots(target: Target) -> list[tuple[int, int]]:
    """Las velocidades que aciertan, si el blanco no abarca la altura 0."""
    left, right, bottom, top = target
    vxs = range(min(left, 0), max(right, 0) + 1)
    vys = range(min(bottom, 0), max(-bottom, top + 1))
    return [(vx, vy) for vx in vxs for vy in vys if hits(target, vx, vy)]


def part1(target: Target) -> int:
    """La mayor altura a la que llega un tiro que acierta."""
    fastest = max(vy for _, vy in shots(target))
    return triangular(fastest) if fastest > 0 else 0


def part2(target: Target) -> int:
    return len(shots(target))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    target = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(target))
    print("Parte 2:", part2(target))
