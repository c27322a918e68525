"""Lo que se abre se cierra: los cierres que se deben esperan en una pila."""

import sys
from pathlib import Path

CLOSER = {"(": ")", "[": "]", "{": "}", "<": ">"}
PENALTY = {")": 3, "]": 57, "}": 1197, ">": 25137}


def parse(text: str) -> list[str]:
    """Las líneas, tal como vienen."""
    return text.splitlines()


Stack = list[str]  # Los cierres que se deben; el más urgente, al final.


def check(line: str) -> tuple[str | None, Stack]:
    """El primer cierre equivocado, si lo hay, y lo que se debía al parar."""
    stack: Stack = []
    for symbol in line:
        if symbol in CLOSER:
            stack.append(CLOSER[symbol])
        elif stack and stack[-1] == symbol:
            stack.pop()
        else:
            return symbol, stack
    return None, stack


def part1(lines: list[str]) -> int:
    """Los puntos de todas las líneas corruptas."""
    return sum(PENALTY[error] for error, _ in map(check, lines) if error)


def endings(lines: list[str]) -> list[str]:
    """Lo que le falta a cada línea incompleta."""
    stacks = [stack for error, stack in map(check, lines) if not error]
    return ["".join(reversed(stack)) for stack in stacks if stack]


DIGIT = {")": 1, "]": 2, "}": 3, ">": 4}


def score(ending: str) -> int:
    """Los cierres, leídos como un número en base 5."""
    total = 0
    for symbol in ending:
        total = 5 * total + DIGIT[symbol]
    return total


def part2(lines: list[str]) -> int:
    """La puntuación central de las líneas incompletas."""
    scores = sorted(map(score, endings(lines)))
    return scores[len(scores) // 2]


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    lines = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(lines))
    print("Parte 2:", part2(lines))
