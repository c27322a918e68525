"""La pecera entera cabe en un entero, con un bit por cubo.

Las caras se cuentan, y el agua avanza, con seis desplazamientos. De cada tramo
de capas vacías se conserva una: da igual lo lejos que estén los cubos.
"""

import re
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, pack
from pasoapaso.errors import TooLarge
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import number
from pasoapaso.states import last

Cube = tuple[int, ...]
TIDY = re.compile(r"(?:\d{1,9},\d{1,9},\d{1,9}\n)*+")
MOST_CUBES = 8_000_000  # En la pecera.


def parse(text: str) -> list[Cube]:
    """Los cubos, si ninguno se repite."""
    if TIDY.fullmatch(text + "\n"):
        values = map(int, text.replace("\n", ",").split(","))
        cubes: list[Cube] = list(zip(values, values, values, strict=True))
        if len(set(cubes)) == len(cubes):
            return cubes
    seen: dict[Cube, int] = {}
    for line in parsing.lines(text):
        cube = tuple(line.integers(low=None))
        if len(cube) != 3:
            raise line.error(
                f"un cubo lleva tres coordenadas, como «2,0,5», y aquí hay "
                f"{len(cube)}."
            )
        if seen.setdefault(cube, line.number) != line.number:
            raise line.error(
                "este cubo ya ha salido antes. ¿Has pegado algo dos veces?"
            )
    return list(seen)


class Tank(NamedTuple):
    """El cubo (x, y, z) de la pecera es el bit x + y × fila + z × capa."""

    axes: list[list[int]]  # Por eje, las coordenadas que se conservan.
    steps: tuple[int, int, int]  # Lo que ocupan un cubo, una fila y una capa.
    size: int
    lava: Board


def layers(values: set[int]) -> list[int]:
    """Esas coordenadas, con una vacía delante y otra tras cada tramo."""
    return sorted({min(values) - 1, *values, *(value + 1 for value in values)})


def submerge(cubes: list[Cube]) -> Tank:
    """La pecera más pequeña en la que el agua puede rodear la gota."""
    axes = [layers(set(values)) for values in zip(*cubes, strict=True)]
    row, size = len(axes[0]), prod(map(len, axes))
    if size > MOST_CUBES:
        raise TooLarge(
            f"los cubos están tan dispersos que su caja tendría {number(size)} "
            f"casillas, y el límite son {number(MOST_CUBES)}."
        )
    steps = 1, row, row * len(axes[1])
    xs, ys, zs = (
        {value: at * step for at, value in enumerate(axis)}
        for axis, step in zip(axes, steps, strict=True)
    )
    cells = bytearray(size)
    for x, y, z in cubes:
        cells[xs[x] + ys[y] + zs[z]] = 1
    return Tank(axes, steps, size, pack(cells.decode(), "\1"))


def contact(tank: Tank, solid: Board, fluid: Board) -> int:
    """Cuántas caras de `solid` dan a un cubo de `fluid`."""
    return sum(
        (solid << step & fluid).bit_count()
        + (solid >> step & fluid).bit_count()
        for step in tank.steps
    )


def air(tank: Tank) -> Board:
    """Todo lo que no es lava."""
    return (1 << tank.size) - 1 ^ tank.lava


def flooding(tank: Tank) -> Iterator[Board]:
    """El agua tras cada oleada, desde una esquina, mientras avance."""
    empty, before, water = air(tank), 0, 1
    while water != before:
        yield water
        before = water
        for step in tank.steps:
            water |= before << step | before >> step
        water &= empty


def outside(tank: Tank) -> Board:
    """El agua, cuando ya no avanza."""
    each = 10 + tank.size // 400
    meter = Meter(
        "el agua lleva demasiadas vueltas por los túneles de esta gota, y ahí "
        "lo dejamos.",
        budget=2 * PATIENCE,
        usual=each * sum(map(len, tank.axes)),
    )
    return last(meter.watch(flooding(tank), each))


def part1(cubes: list[Cube]) -> int:
    """Las caras que no tocan otro cubo."""
    tank = submerge(cubes)
    return contact(tank, tank.lava, air(tank))


def part2(cubes: list[Cube]) -> int:
    """Las caras a las que llega el agua."""
    tank = submerge(cubes)
    return contact(tank, tank.lava, outside(tank))
