"""Probar todos los cambios, y ejecutar el programa entero con cada uno."""

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day08.solution import Program


def execute(program: Program) -> tuple[int, int]:
    """La posición y el acumulador al repetir una línea o salirse."""
    seen = set()
    at = total = 0
    while 0 <= at < len(program) and at not in seen:
        seen.add(at)
        operation, argument = program[at]
        if operation == "acc":
            total += argument
        at += argument if operation == "jmp" else 1
    return at, total


def part1(program: Program) -> int:
    """El acumulador justo antes de repetir una instrucción."""
    at, total = execute(program)
    if not 0 <= at < len(program):
        raise NoSolution("El programa no entra en ningún bucle.")
    return total


def swapped(program: Program, at: int) -> Program:
    """Una copia con esa instrucción cambiada: «jmp» por «nop», o al revés."""
    operation, argument = program[at]
    copy = program.copy()
    copy[at] = "nop" if operation == "jmp" else "jmp", argument
    return copy


def part2(program: Program) -> int:
    """El acumulador de la única copia que termina."""
    afford("Probar todos los cambios", operations=len(program) ** 2)
    results = set()
    for at, (operation, _) in enumerate(progress.track(program)):
        if operation != "acc":
            end, total = execute(swapped(program, at))
            if end == len(program):
                results.add(total)
    if len(results) != 1 or execute(program)[0] == len(program):
        raise NoSolution("No hay un único arreglo que haga falta y funcione.")
    return results.pop()
