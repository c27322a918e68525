"""Los deberes: la misma hoja, leída por filas y después por columnas."""

import sys
from math import prod
from pathlib import Path

Block = list[str]  # Un rectángulo de texto, con todos sus espacios.
Problem = tuple[str, Block]  # El signo, y lo que tiene encima.


def parse(text: str) -> list[Problem]:
    """La hoja, cortada en vertical justo antes de cada signo."""
    *rows, signs = text.splitlines()
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    starts = [x for x, symbol in enumerate(signs) if symbol != " "]
    ends = [start - 1 for start in starts[1:]] + [width]
    return [
        (signs[start], [row[start:end] for row in rows])
        for start, end in zip(starts, ends, strict=True)
    ]


def result(sign: str, block: Block) -> int:
    """La suma o el producto de los números que hay en las filas."""
    numbers = [int(row.replace(" ", "")) for row in block]
    return sum(numbers) if sign == "+" else prod(numbers)


def part1(problems: list[Problem]) -> int:
    return sum(result(sign, block) for sign, block in problems)


def transposed(block: Block) -> Block:
    """El bloque cuyas filas son las columnas de este."""
    return ["".join(column) for column in zip(*block, strict=True)]


def part2(problems: list[Problem]) -> int:
    return sum(result(sign, transposed(block)) for sign, block in problems)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    problems = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(problems))
    print("Parte 2:", part2(problems))
