"""El ordenador de tres bits: un intérprete, y A elegido cifra a cifra."""

import re
import sys
from pathlib import Path

Machine = tuple[int, int, int, list[int]]  # A, B, C y el programa.


def parse(text: str) -> Machine:
    """Los tres primeros números son los registros; el resto, el programa."""
    a, b, c, *code = map(int, re.findall(r"\d+", text))
    return a, b, c, code


def run(a: int, b: int, c: int, code: list[int]) -> list[int]:
    """Lo que escribe el programa si empieza con esos registros."""
    at, output = 0, []
    while at + 1 < len(code):
        opcode, literal = code[at], code[at + 1]
        combo = {4: a, 5: b, 6: c}.get(literal, literal)
        at += 2
        match opcode:
            case 0:
                a >>= combo
            case 1:
                b ^= literal
            case 2:
                b = combo % 8
            case 3 if a != 0:
                at = literal
            case 4:
                b ^= c
            case 5:
                output.append(combo % 8)
            case 6:
                b = a >> combo
            case 7:
                c = a >> combo
    return output


def part1(machine: Machine) -> str:
    return ",".join(map(str, run(*machine)))


def search(code: list[int], start: int, chosen: int) -> int | None:
    """El menor A que copia el programa, si sus primeras cifras son `start`."""
    if chosen == len(code):
        return start
    for a in range(8 * start, 8 * start + 8):
        fits = run(a, 0, 0, code) == code[-chosen - 1 :]
        if fits and (found := search(code, a, chosen + 1)):
            return found
    return None


def part2(machine: Machine) -> int | None:
    *_, code = machine
    return search(code, 0, 0)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    machine = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(machine))
    print("Parte 2:", part2(machine))
