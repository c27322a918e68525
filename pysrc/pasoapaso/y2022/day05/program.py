"""La grúa: cada pila es una lista, y su final es la caja de arriba."""

import sys
from pathlib import Path

Stack = list[str]  # Del suelo a la cima.
Move = tuple[int, int, int]  # Cuántas cajas, de qué pila y a cuál.
Cargo = tuple[list[Stack], list[Move]]


def read_stacks(drawing: str) -> list[Stack]:
    """Las letras de las columnas 1, 5, 9…, de abajo arriba."""
    *rows, numbers = drawing.splitlines()
    stacks: list[Stack] = [[] for _ in numbers.split()]
    for row in reversed(rows):
        for at, letter in enumerate(row[1::4]):
            if letter != " ":
                stacks[at].append(letter)
    return stacks


def read_move(line: str) -> Move:
    """Una orden, con las pilas numeradas desde 0."""
    amount, source, target = map(int, line.split()[1::2])
    return amount, source - 1, target - 1


def parse(text: str) -> Cargo:
    drawing, orders = text.split("\n\n")
    return read_stacks(drawing), list(map(read_move, orders.splitlines()))


def carry(stacks: list[Stack], move: Move, flips: bool) -> None:
    """Cumple una orden. Con `flips`, el bloque llega del revés."""
    amount, source, target = move
    block = stacks[source][-amount:]
    del stacks[source][-amount:]
    stacks[target] += reversed(block) if flips else block


def tops(cargo: Cargo, flips: bool) -> str:
    """La caja que acaba arriba en cada pila."""
    start, moves = cargo
    stacks = [list(stack) for stack in start]
    for move in moves:
        carry(stacks, move, flips)
    return "".join(stack[-1] for stack in stacks if stack)


def part1(cargo: Cargo) -> str:
    return tops(cargo, flips=True)


def part2(cargo: Cargo) -> str:
    return tops(cargo, flips=False)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    cargo = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(cargo))
    print("Parte 2:", part2(cargo))
