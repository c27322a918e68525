"""Mapas pequeños con cruces, rincones y obstáculos en el borde."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2024.day06.generate import lab
from pasoapaso.y2024.day06.solution import Lab, parse, part2

SHORTEST_SIDE = 5


def fair(model: Lab, text: str) -> bool:
    """Cuadrado. La guardia tiene suelo a cada lado, y algo con que chocar."""
    cells, side = model
    start = cells.index("^")
    return (
        side >= SHORTEST_SIDE
        and len(cells) == side * side
        and all(0 < at < side - 1 for at in divmod(start, side))
        and all(cells[start + step] == "." for step in model.steps)
        and "#" in cells[start % side : start : side]
    )


def invent(rng: Random, level: int) -> str:
    """Con más obstáculos que los de verdad, y al menos una trampa."""
    while True:
        text = lab(
            rng, 6 + level, rng.uniform(0.15, 0.3), rng.uniform(0.05, 0.3)
        )
        if fair(model := parse(text), text) and part2(model):
            return text


def smaller(text: str) -> Iterator[str]:
    """Sin una fila y una columna a la vez, o sin un obstáculo."""
    rows = text.split("\n")
    if len(rows) > 20:
        return
    for y in range(len(rows)):
        for x in range(len(rows)):
            rest = rows[:y] + rows[y + 1 :]
            yield "\n".join(row[:x] + row[x + 1 :] for row in rest)
    for at, symbol in enumerate(text):
        if symbol == "#":
            yield f"{text[:at]}.{text[at + 1 :]}"
