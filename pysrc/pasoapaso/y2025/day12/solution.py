"""Dos cotas deciden casi todas las regiones; las demás se buscan con bits."""

from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board
from pasoapaso.errors import InputError, TooLarge
from pasoapaso.limits import Meter
from pasoapaso.spanish import count
from pasoapaso.y2025.day12.program import Shape, poses

MOST_SHAPES = 20
MOST_SEARCHED = 10_000  # Casillas de una región en la que aún se busca.
MOST_STATES = 400_000


class Region(NamedTuple):
    """Un rectángulo de suelo, y cuántos regalos de cada forma le tocan."""

    width: int
    height: int
    counts: tuple[int, ...]

    @property
    def boxes(self) -> int:
        """Cuántas cajas de 3 × 3 le caben."""
        return (self.width // 3) * (self.height // 3)


class Farm(NamedTuple):
    """Las formas, las casillas que ocupa cada una y las regiones."""

    shapes: list[Shape]
    areas: list[int]
    regions: list[Region]

    def spare(self, region: Region) -> int:
        """Las casillas que sobrarían; es negativo si faltan."""
        needed: int = sum(map(mul, region.counts, self.areas))
        return region.width * region.height - needed


def parse(text: str) -> Farm:
    """Las formas, numeradas desde 0, y después una región por línea."""
    *drawings, orders = parsing.blocks(text)
    shapes = [_shape(block, at) for at, block in enumerate(drawings)]
    if not shapes:
        raise orders[0].error(
            "esperaba las formas y, tras una línea en blanco, las regiones."
        )
    if len(shapes) > MOST_SHAPES:
        raise InputError(f"admitimos como mucho {MOST_SHAPES} formas.")
    pattern = r"([1-9]\d*)x([1-9]\d*):" + r" +(\d+)" * len(shapes)
    amounts = count(len(shapes), "cantidad", "cantidades")
    expected = f"una región, como «12x8:», y {amounts} (una por forma)"
    regions = []
    for line in orders:
        width, height, *counts = map(int, line.fields(pattern, expected))
        regions.append(Region(width, height, tuple(counts)))
    return Farm(shapes, list(map(len, shapes)), regions)


def _shape(block: parsing.Block, index: int) -> Shape:
    heading, *rows = block
    heading.fields(f"{index}:", f"«{index}:», el número de la forma siguiente")
    for row in rows:
        row.fields("[#.]{3}", "una fila de tres casillas, «#» o «.»")
    cells = "".join(row.text for row in rows)
    if len(rows) != 3 or "#" not in cells:
        raise heading.error("esta forma necesita tres filas y algún «#».")
    return frozenset(divmod(at, 3) for at in range(9) if cells[at] == "#")


def by_bounds(farm: Farm, region: Region) -> bool | None:
    """Si caben, o None cuando ninguna de las dos cotas lo sabe."""
    if sum(region.counts) <= region.boxes:
        return True
    return False if farm.spare(region) < 0 else None


# Las casillas libres, los regalos que faltan y los huecos que aún se permiten.
State = tuple[Board, tuple[int, ...], int]
Origins = dict[State, State]  # De qué estado sale cada uno.


def explore(farm: Farm, region: Region, origins: Origins) -> Iterator[State]:
    """Los estados que visita la búsqueda, hasta uno sin regalos pendientes."""
    short, long = sorted([region.width, region.height])
    stride = short + 2  # Dos bits de pared entre fila y fila.
    floor = sum(((1 << short) - 1) << y * stride for y in range(long))
    options = [
        sorted(sum(1 << y * stride + x for y, x in pose) for pose in poses(s))
        for s in farm.shapes
    ]
    stack = [(floor, region.counts, farm.spare(region))]
    while stack:
        free, left, spare = state = stack.pop()
        yield state
        if not any(left):
            return
        first = free & -free
        ahead = free >> (at := first.bit_length() - 1)
        following = [(free ^ first, left, spare - 1)] if spare else []
        for i, amount in enumerate(left):
            for pose in options[i] if amount else ():
                if pose & ahead == pose:
                    fewer = (*left[:i], amount - 1, *left[i + 1 :])
                    following.append((free ^ pose << at, fewer, spare))
        for child in following:
            if child not in origins:
                origins[child] = state
                stack.append(child)


def patience() -> Meter:
    """Lo que se puede buscar, entre todas las regiones de una entrada."""
    return Meter(
        "hay regiones que no deciden ni el área ni las cajas de 3 × 3, y la "
        "búsqueda no acaba con ellas. En las entradas del puzle no pasa: "
        "¿está entera la tuya?",
        budget=MOST_STATES,
    )


def search(
    farm: Farm, region: Region, meter: Meter, origins: Origins
) -> Iterator[State]:
    """Los estados de `explore`, mientras quede paciencia."""
    cells = region.width * region.height
    if cells > MOST_SEARCHED:
        raise TooLarge(meter.refusal)
    # Se paga por estado guardado, y más si su tablero ocupa mucho.
    known = 0
    for state in explore(farm, region, origins):
        meter.spend((len(origins) - known) * (1 + cells // 1000))
        known = len(origins)
        yield state


def fits(farm: Farm, region: Region, meter: Meter) -> bool:
    """Si caben todos los regalos de la región."""
    if (verdict := by_bounds(farm, region)) is not None:
        return verdict
    return any(not any(left) for _, left, _ in search(farm, region, meter, {}))


def part1(farm: Farm) -> int:
    """En cuántas regiones caben sus regalos."""
    meter = patience()
    return sum(fits(farm, region, meter) for region in farm.regions)
