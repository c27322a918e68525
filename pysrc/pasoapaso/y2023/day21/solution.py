"""Cada parcela se mide una vez, y sus copias se cuentan con una fórmula."""

from collections import Counter
from itertools import islice

from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.y2023.day21.census import (
    Census,
    by_avenues,
    by_repetition,
    has_avenues,
    total,
)
from pasoapaso.y2023.day21.model import Garden, layers, parse

__all__ = ["parse", "part1", "part2"]

MOST_CELLS = 2_500_000  # De un jardín con sus copias.


def new_meter() -> Meter:
    """El límite de una ola, o de las que pida una parte."""
    return Meter(
        "este jardín es demasiado grande para recorrerlo.", budget=2 * PATIENCE
    )


def nearby(garden: Garden, steps: int) -> Census:
    """Las parcelas a `steps` pasos o menos, sin salir del mapa."""
    found = islice(layers(garden, new_meter()), steps + 1)
    once = Counter(dict(enumerate(layer.bit_count() for layer in found)))
    return Census(once, Counter(), Counter(), garden.width)


def survey(garden: Garden, steps: int) -> Census:
    """Un censo que sirve hasta `steps`, por el método más barato que valga."""
    width, height = garden.width, len(garden.rows)

    def fits(reach: int) -> bool:
        return (2 * reach + 1) ** 2 * width * height <= MOST_CELLS

    if width == height:
        if has_avenues(garden):
            return by_avenues(garden, new_meter())
        for reach in filter(fits, (2, 4, 8)):
            if census := by_repetition(garden, reach, new_meter()):
                return census
    if fits(reach := -(-steps // min(width, height))):
        return nearby(garden.tiled(reach), steps)
    fault = (
        "tiene rocas en el borde, o en la fila o la columna de la salida, y en "
        "las copias cercanas no vemos que las distancias se repitan"
        if width == height
        else "no es cuadrado"
    )
    raise TooLarge(
        f"a diferencia de los de verdad, este jardín {fault}. Solo podemos "
        "contar paso a paso: pide un paseo más corto."
    )


def ending(census: Census, steps: int) -> int:
    """Las parcelas en las que se acaba, si es que se puede echar a andar."""
    if not census.once[1] + census.rays[1]:
        raise NoSolution(
            "La salida está encerrada: no se puede dar ni un paso."
        )
    return total(census, steps)


def part1(garden: Garden, *, steps: int = 64) -> int:
    """Las parcelas en las que se puede acabar, sin salir del mapa."""
    return ending(nearby(garden, steps), steps)


def part2(garden: Garden, *, far: int = 26_501_365) -> int:
    """Lo mismo, con el mapa repetido sin fin."""
    return ending(survey(garden, far), far)
