"""Ejecutar las instrucciones de verdad, con un prefijo por cada valor de z."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf, prod

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.states import last
from pasoapaso.y2021.day24.solution import Program

Code = list[list[str]]  # Cada instrucción, partida en palabras.
Prefixes = dict[int, int]  # Para cada z, el mejor prefijo que lleva a él.


def execute(code: Code, digits: Iterable[int], z: int = 0) -> dict[str, int]:
    """Los cuatro registros al acabar."""
    registers = {"w": 0, "x": 0, "y": 0, "z": z}
    pending = iter(digits)
    for operation, target, *rest in code:
        if operation == "inp":
            registers[target] = next(pending)
            continue
        a = registers[target]
        b = registers[rest[0]] if rest[0] in registers else int(rest[0])
        match operation:
            case "add":
                registers[target] = a + b
            case "mul":
                registers[target] = a * b
            case "div":  # Hacia cero; `//` redondea hacia abajo.
                registers[target] = a // b if a * b > 0 else -(-a // b)
            case "mod":
                registers[target] = a % b
            case "eql":
                registers[target] = int(a == b)
    return registers


def pieces(program: Program) -> list[Code]:
    """El programa, cortado delante de cada «inp»."""
    found: list[Code] = []
    for words in map(str.split, program.code):
        if words[0] == "inp":
            found.append([])
        found[-1].append(words)
    return found


def ceiling(rest: list[Code]) -> int:
    """El primer z que las divisiones que quedan ya no pueden llevar a 0."""
    return prod(int(w[2]) for code in rest for w in code if w[0] == "div")


def extend(
    best: Iterable[tuple[int, int]],
    code: Code,
    digits: Sequence[int],
    top: float,
) -> Prefixes:
    """Los prefijos, con una cifra más; `digits` va de mejor a peor."""
    following: Prefixes = {}
    for z, prefix in best:
        for digit in digits:
            after = execute(code, [digit], z)["z"]
            if after < top:
                following.setdefault(after, 10 * prefix + digit)
    return following


def sweep(
    codes: list[Code], digits: Sequence[int], prune: bool = True
) -> Iterator[Prefixes]:
    """Los prefijos tras cada bloque."""
    best = {0: 0}
    for done, code in enumerate(codes, start=1):
        afford("Seguir todos los z", operations=len(best) * 9 * 18 * 20)
        top = ceiling(codes[done:]) if prune else inf
        best = extend(progress.track(list(best.items())), code, digits, top)
        yield best


def search(program: Program, digits: Sequence[int]) -> int:
    """El mejor número que deja z en 0."""
    afford("Seguir todos los z", operations=len(program.code) ** 2)
    best = last(sweep(pieces(program), digits))
    if 0 not in best:
        raise NoSolution("Ningún número deja z en 0.")
    return best[0]


def part1(program: Program) -> int:
    """El mayor número que el programa acepta."""
    return search(program, range(9, 0, -1))


def part2(program: Program) -> int:
    """El menor número que el programa acepta."""
    return search(program, range(1, 10))
