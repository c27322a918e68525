"""De cada línea sale una sola flecha, valga lo que valga el acumulador.

Repetir una línea es, por tanto, un bucle. Y siguiendo las flechas al revés se
sabe de una vez qué líneas llevan al final: el arreglo es caer en una de ellas.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.spanish import listing, number

Instruction = tuple[str, int]  # La operación y su argumento.
Program = list[Instruction]
Trail = dict[int, int]  # Cada posición pisada, con el acumulador al llegar.

SWAP = {"jmp": "nop", "nop": "jmp"}


def parse(text: str) -> Program:
    """Una instrucción por línea."""
    pattern = rf"(acc|jmp|nop) +([+-]\d{{1,{MAX_DIGITS}}})"
    expected = "«acc», «jmp» o «nop» y un número con signo, como «jmp -3»"
    fields = (line.fields(pattern, expected) for line in parsing.lines(text))
    return [(operation, int(argument)) for operation, argument in fields]


def effect(operation: str, argument: int) -> tuple[int, int]:
    """Cuánto se mueve el puntero, y cuánto gana el acumulador."""
    move = argument if operation == "jmp" else 1
    gain = argument if operation == "acc" else 0
    return move, gain


def run(program: Program) -> tuple[Trail, int, int]:
    """El rastro, la posición y el acumulador al repetir línea o salirse."""
    trail: Trail = {}
    at = total = 0
    while 0 <= at < len(program) and at not in trail:
        trail[at] = total
        move, gain = effect(*program[at])
        at, total = at + move, total + gain
    return trail, at, total


def part1(program: Program) -> int:
    """El acumulador justo antes de repetir una instrucción."""
    trail, at, total = run(program)
    if at not in trail:
        how = "termina" if at == len(program) else "salta fuera del listado"
        raise NoSolution(
            f"El programa no entra en ningún bucle: {how} con el acumulador "
            f"en {number(total)}. ¿Se ha cortado al copiarlo?"
        )
    return total


def exits(program: Program) -> dict[int, int]:
    """Las posiciones que llevan al final, y cuánto se suma por el camino."""
    arrivals = defaultdict(list)
    for at, instruction in enumerate(program):
        move, gain = effect(*instruction)
        arrivals[at + move].append((at, gain))
    remaining = {len(program): 0}
    pending = [len(program)]
    while pending:
        target = pending.pop()
        for at, gain in arrivals[target]:
            remaining[at] = gain + remaining[target]
            pending.append(at)
    return remaining


class Detour(NamedTuple):
    """Una línea que podemos cambiar, y adónde iría entonces el puntero."""

    at: int
    target: int


def detours(program: Program, trail: Trail) -> Iterator[Detour]:
    """Un desvío por cada «jmp» o «nop» que llega a ejecutarse."""
    for at in trail:
        operation, argument = program[at]
        if operation in SWAP:
            move, _ = effect(SWAP[operation], argument)
            yield Detour(at, at + move)


def part2(program: Program) -> int:
    """El acumulador al terminar, con la instrucción estropeada ya cambiada."""
    trail, _, _ = run(program)
    remaining = exits(program)
    if 0 in remaining:
        raise NoSolution("El programa ya termina: no hay nada que arreglar.")
    repairs = {
        at: trail[at] + remaining[target]
        for at, target in detours(program, trail)
        if target in remaining
    }
    return only_result(repairs)


def only_result(repairs: dict[int, int]) -> int:
    """El acumulador en el que coinciden todos los arreglos posibles."""
    results = {total: at for at, total in repairs.items()}
    if not results:
        raise NoSolution(
            "Ningún cambio de un solo «jmp» o «nop» hace que el programa "
            "termine. ¿Se ha cortado al copiarlo?"
        )
    if len(results) > 1:
        which = listing(sorted(results.values())[:2])
        raise NoSolution(
            "Hay varios arreglos que dan resultados distintos, como los de "
            f"las posiciones {which} (contando desde 0)."
        )
    return next(iter(results))
