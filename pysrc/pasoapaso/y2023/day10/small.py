"""Campos cuadrados: un circuito que encierra algo y la S lejos del borde."""

from random import Random

from pasoapaso.errors import NoSolution
from pasoapaso.y2023.day10.generate import plant
from pasoapaso.y2023.day10.solution import Field, circuit, parse, part2, turns
from pasoapaso.y2023.loops import crumple, square


def fair(field: Field, text: str) -> bool:
    """Además, a la S le apuntan dos tubos, y no hay rótulos de los ejemplos."""
    side = field.stride - 1
    if len(_mouths(field)) != 2 or "I" in text or "O" in text:
        return False
    try:
        y, x = divmod(circuit(field)[0], field.stride)
    except NoSolution:
        return False
    return (
        len(field.tiles) == field.stride**2
        and 0 < min(x, y) <= max(x, y) < side - 1
        and part2(field) > 0
    )


def akin(theirs: str, text: str) -> bool:
    """Muchos miran qué tubo esconde su S y lo escriben en el programa."""
    return _mouths(parse(theirs)) == _mouths(parse(text))


def _mouths(field: Field) -> list[int]:
    """Cuáles de los cuatro vecinos de la S le apuntan."""
    start = field.tiles.index("S")
    return [
        side
        for side, (step, pipes) in enumerate(turns(field.stride).items())
        if field.tiles[start + step] in pipes
    ]


def invent(rng: Random, level: int) -> str:
    """Un cuadrado con bultos hacia dentro y hacia fuera."""
    size = 6 + level
    while True:
        margin = rng.randint(1, size // 3)
        loop = crumple(
            rng,
            square(margin, size - 1 - margin),
            lambda cell: min(cell) >= 0 and max(cell) < size,
            rng.randint(1, size * size // 5),
        )
        text = plant(rng, size, loop)
        if fair(parse(text), text):
            return text
