"""Los operadores perdidos: se deshace la cuenta, empezando por el final."""

import sys
from collections.abc import Callable
from pathlib import Path

Equation = tuple[int, list[int]]  # El objetivo y los números.


def parse(text: str) -> list[Equation]:
    """Una lista, porque dos líneas pueden tener el mismo objetivo."""
    rows = (line.replace(":", " ").split() for line in text.splitlines())
    return [(int(target), list(map(int, rest))) for target, *rest in rows]


# Qué había antes de operar con el último número, o None si no puede ser.
Undo = Callable[[int, int], int | None]


def unadd(target: int, last: int) -> int | None:
    return target - last if target > last else None


def unmultiply(target: int, last: int) -> int | None:
    return target // last if target % last == 0 else None


def reaches(target: int, numbers: list[int], undos: list[Undo]) -> bool:
    """Si con esos números, todos y en orden, se puede llegar al objetivo."""
    *rest, last = numbers
    if not rest:
        return target == last
    options = (undo(target, last) for undo in undos)
    return any(reaches(before, rest, undos) for before in options if before)


def total(equations: list[Equation], undos: list[Undo]) -> int:
    """La suma de los objetivos a los que se llega."""
    return sum(t for t, numbers in equations if reaches(t, numbers, undos))


def part1(equations: list[Equation]) -> int:
    return total(equations, [unmultiply, unadd])


def unjoin(target: int, last: int) -> int | None:
    scale: int = 10 ** len(str(last))
    head, tail = divmod(target, scale)
    return head if head and tail == last else None


def part2(equations: list[Equation]) -> int:
    return total(equations, [unjoin, unmultiply, unadd])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    equations = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(equations))
    print("Parte 2:", part2(equations))
