"""La consola: sin condiciones, pisar dos veces una línea ya es un bucle."""

import sys
from collections.abc import Iterator
from pathlib import Path

Instruction = tuple[str, int]  # La operación y su argumento.
Program = list[Instruction]


def parse(text: str) -> Program:
    """Una instrucción por línea."""
    lines = [line.split() for line in text.splitlines()]
    return [(operation, int(argument)) for operation, argument in lines]


def run(program: Program) -> tuple[int, int]:
    """El puntero y el acumulador al volver a una línea, o al salirse."""
    seen: set[int] = set()
    at = total = 0
    while 0 <= at < len(program) and at not in seen:
        seen.add(at)
        operation, argument = program[at]
        if operation == "acc":
            total += argument
        at += argument if operation == "jmp" else 1
    return at, total


def part1(program: Program) -> int:
    _, total = run(program)
    return total


SWAP = {"jmp": "nop", "nop": "jmp"}


def variants(program: Program) -> Iterator[Program]:
    """Cada copia del programa con un solo «jmp» o «nop» cambiado."""
    for at, (operation, argument) in enumerate(program):
        if operation in SWAP:
            variant = program.copy()
            variant[at] = SWAP[operation], argument
            yield variant


def part2(program: Program) -> int:
    """El acumulador de la copia que termina."""
    endings = map(run, variants(program))
    return next(total for at, total in endings if at == len(program))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    program = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(program))
    print("Parte 2:", part2(program))
