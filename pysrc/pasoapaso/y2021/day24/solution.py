"""El registro z es una pila, escrita en base 26.

La mitad de los bloques apilan su cifra, y la otra mitad solo desapilan si la
suya guarda cierta distancia con aquella. Quedan parejas independientes, que se
resuelven sin ejecutar nada. `template` comprueba que el programa es así.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day24.template import Block, read_blocks


class Program(NamedTuple):
    """Las instrucciones tal cual, y los números de cada bloque."""

    code: list[str]
    blocks: list[Block]


def parse(text: str) -> Program:
    """El programa. Valen líneas en blanco: ayudan a separar los bloques."""
    lines = [line for group in parsing.blocks(text) for line in group]
    return Program([line.text for line in lines], read_blocks(lines))


class Pair(NamedTuple):
    """Dos posiciones atadas: la segunda cifra es la primera más `gap`."""

    first: int
    second: int
    gap: int


def pairs(blocks: list[Block]) -> Iterator[Pair]:
    """Cada bloque que desapila, con el que apiló lo que él se encuentra."""
    stack = []
    for at, block in enumerate(blocks):
        if block.divisor == 1:
            stack.append(at)
        else:
            first = stack.pop()
            yield Pair(first, at, blocks[first].offset + block.check)
    if stack:
        raise NoSolution(
            f"z nunca acaba en 0: hay {count(len(stack), 'bloque')} más con "
            "«div z 1» que con «div z 26». ¿Se ha cortado al copiarlo?"
        )


def options(pair: Pair) -> list[int]:
    """Los valores de la primera cifra que dejan a la segunda entre 1 y 9."""
    fitting = [digit for digit in range(1, 10) if 1 <= digit + pair.gap <= 9]
    if not fitting:
        raise NoSolution(
            f"Ningún número vale: las cifras {pair.first + 1} y "
            f"{pair.second + 1} tendrían que llevarse {number(abs(pair.gap))}, "
            "y del 1 al 9 solo van 8."
        )
    return fitting


Pick = Callable[[list[int]], int]  # `max` o `min`.


def extreme(blocks: list[Block], pick: Pick) -> int:
    """El número que sale de elegir así la primera cifra de cada pareja."""
    digits = [0] * len(blocks)
    for pair in pairs(blocks):
        digits[pair.first] = pick(options(pair))
        digits[pair.second] = digits[pair.first] + pair.gap
    total = 0
    for digit in digits:
        total = 10 * total + digit
    return total


def part1(program: Program) -> int:
    """El mayor número que el programa acepta."""
    return extreme(program.blocks, max)


def part2(program: Program) -> int:
    """El menor número que el programa acepta."""
    return extreme(program.blocks, min)
