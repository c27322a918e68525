"""La pantalla: el procesador da un valor por ciclo, y otros lo leen."""

import sys
from collections.abc import Iterator
from pathlib import Path

Program = list[list[str]]  # Las palabras de cada instrucción.


def parse(text: str) -> Program:
    """Las instrucciones, por orden."""
    return [line.split() for line in text.splitlines()]


def run(program: Program) -> Iterator[int]:
    """Lo que vale X durante cada ciclo."""
    x = 1
    for words in program:
        yield x
        if words[0] == "addx":
            yield x
            x += int(words[1])


SAMPLES = range(20, 221, 40)


def part1(program: Program) -> int:
    cycles = enumerate(run(program), start=1)
    return sum(cycle * x for cycle, x in cycles if cycle in SAMPLES)


WIDTH, HEIGHT = 40, 6


def pixel(beam: int, x: int) -> str:
    """Lo que pinta el haz en su píxel número `beam`, contando desde 0."""
    return "#" if abs(beam % WIDTH - x) <= 1 else "."


def part2(program: Program) -> str:
    """El dibujo de la pantalla. Leerlo es cosa tuya."""
    pixels = "".join(pixel(beam, x) for beam, x in enumerate(run(program)))
    rows = [pixels[at : at + WIDTH] for at in range(0, len(pixels), WIDTH)]
    return "\n".join(rows[:HEIGHT])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    program = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(program))
    print("Parte 2:", part2(program), sep="\n")
