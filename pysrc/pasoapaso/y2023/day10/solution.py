"""Una vuelta al circuito da su longitud y su área; Pick, lo que encierra."""

from itertools import pairwise
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import NoSolution
from pasoapaso.y2023.day10.program import MOUTHS

# Algunos ejemplos del enunciado rotulan el suelo con «I» y «O».
AS_GROUND = str.maketrans("IO", "..")


class Field(NamedTuple):
    """Las filas, una tras otra. Bajar una es avanzar `stride` lugares."""

    tiles: str  # Con suelo tras cada fila y bajo la última: nadie se sale.
    stride: int


def parse(text: str) -> Field:
    """El plano, que debe tener una sola S."""
    lines = parsing.lines(text)
    rows = parsing.grid(lines, "|-LJ7F.SIO")
    stride = len(rows[0]) + 1
    tiles = ".".join(rows).translate(AS_GROUND) + "." * (stride + 1)
    parsing.locate(lines, "S", "el principio del circuito")
    return Field(tiles, stride)


def turns(stride: int) -> dict[int, dict[str, int]]:
    """Según el paso con que se llega y el tubo, el paso con que se sale."""
    table: dict[int, dict[str, int]] = {1: {}, -1: {}, stride: {}, -stride: {}}
    for pipe in "|-LJ7F":
        a, b = (dx + dy * stride for dx, dy in MOUTHS[pipe])
        table[-a][pipe], table[-b][pipe] = b, a
    return table


def walk(field: Field, step: int) -> list[int]:
    """De la S en adelante, hasta el primer lugar que no deja seguir."""
    tiles, table = field.tiles, turns(field.stride)
    trail = [at := tiles.index("S")]
    while step:
        trail.append(at := at + step)
        step = table[step].get(tiles[at], 0)
    return trail


def circuit(field: Field) -> list[int]:
    """Los lugares del único circuito, con la S al principio y al final."""
    start, table = field.tiles.index("S"), turns(field.stride)
    steps = [step for step in table if field.tiles[start + step] in table[step]]
    loops: list[list[int]] = []
    for step in steps:
        if all(loop[-2] != start + step for loop in loops):
            trail = walk(field, step)
            loops += [trail] * (trail[-1] == start)
    if not loops:
        raise NoSolution(
            "Ninguna tubería sale de la «S» y vuelve a ella. ¿Falta algún "
            "trozo del plano?"
        )
    if len(loops) > 1:
        raise NoSolution("Por la «S» pasan dos circuitos, y solo cabe uno.")
    if len(steps) > 2:
        caveats.warn(
            f"A la «S» le apuntan {len(steps)} tubos, y en el puzle son dos. "
            "Hemos seguido los que cierran un circuito."
        )
    return loops[0]


def part1(field: Field) -> int:
    """Los pasos hasta la casilla del circuito más alejada de la S."""
    return len(circuit(field)) // 2


def area(loop: list[int], stride: int) -> int:
    """Lo que mide el polígono que une los centros de esas casillas."""
    signed = sum(
        a % stride if b > a else -(a % stride)
        for a, b in pairwise(loop)
        if abs(b - a) == stride
    )
    return abs(signed)


def part2(field: Field) -> int:
    """Las casillas que encierra el circuito, por el teorema de Pick."""
    loop = circuit(field)
    border = len(loop) - 1
    return area(loop, field.stride) - border // 2 + 1
