"""Cada palabra del programa dura un ciclo, y X es su suma acumulada."""

from itertools import accumulate

from pasoapaso import letters, parsing
from pasoapaso.letters import Picture

Words = list[str]  # «noop», «addx» o un número.

WIDTH, CYCLES = 40, 240
SAMPLES = range(20, CYCLES, WIDTH)


def parse(text: str) -> Words:
    """Las palabras, si todas las líneas son instrucciones."""
    for line in parsing.lines(text):
        (amount,) = line.fields(
            r"noop|addx[ \t]+(-?\d+)", "«noop» o algo como «addx -7»"
        )
        if amount:
            line._replace(text=amount).integer(low=None)
    return text.split()


def trace(words: Words) -> list[int]:
    """Lo que vale X durante cada ciclo, hasta llenar la pantalla."""
    changes = [0 if word.isalpha() else int(word) for word in words[:CYCLES]]
    return list(accumulate(changes[:-1], initial=1))


def strengths(xs: list[int]) -> dict[int, int]:
    """La señal de cada muestra a la que llega el programa."""
    return {at: at * xs[at - 1] for at in SAMPLES if at <= len(xs)}


def screen(xs: list[int]) -> Picture:
    """Las filas pintadas. La última puede quedar a medias."""
    rows = (enumerate(xs[at : at + WIDTH]) for at in range(0, len(xs), WIDTH))
    return ["".join(".#"[abs(x - at) <= 1] for at, x in row) for row in rows]


def part1(words: Words) -> int:
    """La suma de las señales."""
    return sum(strengths(trace(words)).values())


def part2(words: Words) -> str:
    """Las letras de la pantalla o, si no son letras, su dibujo."""
    picture = screen(trace(words))
    return letters.read(picture) or "\n".join(picture)
