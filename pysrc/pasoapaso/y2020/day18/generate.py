"""Sumas y productos de una cifra, con hasta dos niveles de paréntesis."""

from random import Random

from pasoapaso.y2020.day18.solution import TOKEN, part1, part2

LARGEST = 10**14  # Para que el total quepa en 64 bits, como en los de verdad.


def generate(rng: Random, size: int) -> str:
    """Una hoja de `size` expresiones."""
    lines: list[str] = []
    while len(lines) < size:
        line = expression(rng, 2)
        homework = [TOKEN.findall(line)]
        if max(part1(homework), part2(homework)) < LARGEST:
            lines.append(line)
    return "\n".join(lines)


def expression(rng: Random, nesting: int) -> str:
    """De dos a seis operandos, con sus operadores."""
    text = operand(rng, nesting)
    for _ in range(rng.randint(1, 5)):
        text += f" {rng.choice('+*')} {operand(rng, nesting)}"
    return text


def operand(rng: Random, nesting: int) -> str:
    """Una cifra o, si aún se puede anidar, quizá un paréntesis."""
    if nesting and rng.random() < 0.28:
        return f"({expression(rng, nesting - 1)})"
    return str(rng.randint(2, 9))
