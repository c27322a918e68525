"""Dijkstra, donde un movimiento es una recta entera y después toca girar."""

import sys
from heapq import heappop, heappush
from math import inf
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
City = dict[Cell, int]  # El calor que se pierde al entrar en cada casilla.
State = tuple[Cell, int]  # Dónde está el crisol, y por qué eje le toca ir.

# Los dos sentidos del eje 0, el horizontal, y los del 1, el vertical.
AXES = [(1, 0), (-1, 0)], [(0, 1), (0, -1)]


def parse(text: str) -> City:
    """La cifra de cada casilla."""
    rows = enumerate(text.splitlines())
    return {(x, y): int(c) for y, row in rows for x, c in enumerate(row)}


def runs(city: City, state: State, least: int, most: int) -> dict[State, int]:
    """En qué estado acaba cada recta permitida, y cuánto calor pierde."""
    (x, y), axis = state
    found = {}
    for dx, dy in AXES[axis]:
        loss = 0
        for length in range(1, most + 1):
            cell = x + dx * length, y + dy * length
            if cell not in city:
                break
            loss += city[cell]
            if length >= least:
                found[cell, 1 - axis] = loss
    return found


def cheapest(city: City, least: int, most: int) -> int:
    """Lo menos que se pierde de una esquina a la opuesta."""
    goal = max(city)
    best = {((0, 0), 0): 0, ((0, 0), 1): 0}
    frontier = [(0, state) for state in best]
    while True:
        total, state = heappop(frontier)
        if state[0] == goal:
            return total
        if total == best[state]:
            for following, loss in runs(city, state, least, most).items():
                if total + loss < best.get(following, inf):
                    best[following] = total + loss
                    heappush(frontier, (total + loss, following))


def part1(city: City, least: int = 1, most: int = 3) -> int:
    return cheapest(city, least, most)


def part2(city: City, least: int = 4, most: int = 10) -> int:
    return cheapest(city, least, most)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    city = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(city))
    print("Parte 2:", part2(city))
