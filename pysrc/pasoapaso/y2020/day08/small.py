"""Programas cortos que dan vueltas y tienen un solo arreglo."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day08.solution import (
    SWAP,
    Program,
    detours,
    exits,
    parse,
    part2,
    run,
)

FEWEST = 5
LAST = "jmp", 1


def fair(program: Program, text: str) -> bool:
    """Acaba en «jmp +1», y ningún otro «jmp» o «nop» apunta fuera o a sí mismo.

    Hay un solo arreglo, y las dos respuestas son positivas y distintas.
    """
    size = len(program)
    if size < FEWEST or program[-1] != LAST or text != _as_text(program):
        return False
    trail, at, total = run(program)
    return (
        at in trail
        and all(
            argument and 0 <= line + argument < size
            for line, (operation, argument) in enumerate(program[:-1])
            if operation in SWAP
        )
        and len(_repairs(program)) == 1
        and 0 < total != part2(program) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Instrucciones al azar, hasta dar con un «jmp» estropeado."""
    size = FEWEST + 2 * level - 1
    while True:
        program = [_instruction(rng, at, size) for at in range(size - 1)]
        program.append(LAST)
        text = _as_text(program)
        if fair(program, text) and _repairs(program) == ["jmp"]:
            return text


def smaller(text: str) -> Iterator[str]:
    """Sin unas líneas seguidas, y con los saltos corregidos."""
    program = parse(text)
    amount = len(program)
    while amount := amount // 2:
        for start in range(0, len(program) - amount, amount):
            yield _as_text(_without(program, start, start + amount))


def _repairs(program: Program) -> list[str]:
    """La operación de cada línea que, cambiada, lleva al final."""
    leaving, (trail, _, _) = exits(program), run(program)
    return [
        program[at][0]
        for at, target in detours(program, trail)
        if target in leaving
    ]


def _instruction(rng: Random, at: int, size: int) -> tuple[str, int]:
    operation = rng.choice(["acc"] * 4 + ["jmp"] * 3 + ["nop"])
    if operation == "acc":
        return operation, rng.choice([0, *rng.sample(range(-19, 51), 9)])
    target = rng.choice([line for line in range(size) if line != at])
    return operation, target - at


def _without(program: Program, start: int, end: int) -> Program:
    def moved(at: int) -> int:
        return min(at, max(start, at - (end - start)))

    return [
        (op, moved(at + argument) - moved(at) if op in SWAP else argument)
        for at, (op, argument) in enumerate(program)
        if not start <= at < end
    ]


def _as_text(program: Program) -> str:
    return "\n".join(f"{op} {argument:+}" for op, argument in program)
