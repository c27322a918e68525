"""Espejos y divisores al azar, con un espejo en la esquina."""

from random import Random

from pasoapaso.y2023.day16.solution import parse, part1


def scatter(rng: Random, size: int, density: float) -> str:
    """Un cuadrado con esa fracción de aparatos, de los cuatro por igual."""
    weights = [4 * (1 - density), *[density] * 4]
    rows = (
        "".join(rng.choices("./\\|-", weights, k=size)) for _ in range(size)
    )
    return "\n".join(rows)


def generate(rng: Random, size: int) -> str:
    """Como en los de verdad, el primer rayo enciende medio tablero o más.

    Los pequeños van más apretados, o la luz saldría sin tocar nada.
    """
    density = min(max(0.1, 3 / size), 0.3)
    while True:
        text = "\\" + scatter(rng, size, density)[1:]
        if 2 * part1(parse(text)) >= size * size:
            return text
