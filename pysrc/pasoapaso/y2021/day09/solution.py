"""Una cuenca es una componente conexa de las casillas que no son 9.

No hace falta seguir el agua cuesta abajo: basta con inundar hasta los nueves.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain, compress
from math import prod
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count

RIDGE = 9
OUTSIDE = 10  # Más alto que cualquier casilla.
TO_HEIGHTS = bytes.maketrans(b"0123456789|", bytes(range(OUTSIDE + 1)))


class Floor(NamedTuple):
    """Las alturas, fila tras fila, con un borde de casillas `OUTSIDE`."""

    heights: bytes
    stride: int  # Cuánto hay que sumar a una casilla para bajar una fila.

    def xy(self, cell: int) -> tuple[int, int]:
        """La columna y la fila de una casilla, sin contar el borde."""
        return cell % self.stride, cell // self.stride - 1


def parse(text: str) -> Floor:
    """El relieve, si el texto es un rectángulo de cifras."""
    rows = parsing.grid(parsing.lines(text), "0123456789")
    edge = "|" * len(rows[0])
    framed = "".join(row + "|" for row in [edge, *rows, edge])
    return Floor(framed.encode().translate(TO_HEIGHTS), len(edge) + 1)


def low_points(floor: Floor) -> list[int]:
    """Las casillas más bajas que cada una de sus cuatro vecinas."""
    heights, stride = floor
    return [
        cell
        for cell, height in enumerate(heights[:-stride])
        if heights[cell - 1] > height < heights[cell + 1]
        and heights[cell - stride] > height < heights[cell + stride]
    ]


def part1(floor: Floor) -> int:
    """La suma de los puntos bajos: cada uno vale su altura más uno."""
    return sum(floor.heights[cell] + 1 for cell in low_points(floor))


def flood(dry: list[bool], stride: int, source: int) -> list[int]:
    """Las casillas a las que llega el agua desde `source`. Las deja mojadas."""
    dry[source] = False
    wet = [source]
    for cell in wet:  # La lista crece mientras la recorremos.
        for other in cell - 1, cell + 1, cell - stride, cell + stride:
            if dry[other]:
                dry[other] = False
                wet.append(other)
    return wet


class Region(NamedTuple):
    """Una zona entre nueves. Es una cuenca si tiene un solo punto bajo."""

    cells: list[int]
    lows: int


def regions(floor: Floor) -> Iterator[Region]:
    """Todas las zonas: primero desde los puntos bajos, luego las que queden."""
    dry = [height < RIDGE for height in floor.heights]
    lows = set(low_points(floor))
    for source in chain(sorted(lows), compress(range(len(dry)), dry)):
        if dry[source]:
            cells = flood(dry, floor.stride, source)
            yield Region(cells, len(lows.intersection(cells)))


def is_basin(floor: Floor, region: Region) -> bool:
    """Si toda la zona desagua en un solo punto bajo, sin fondos planos."""
    heights, stride = floor
    uphill = [min(region.cells, key=heights.__getitem__)]
    rest = set(region.cells) - set(uphill)
    for cell in uphill:  # La lista crece mientras la recorremos.
        for other in cell - 1, cell + 1, cell - stride, cell + stride:
            if other in rest and heights[other] >= heights[cell]:
                rest.remove(other)
                uphill.append(other)
    return region.lows == 1 and not rest


def largest(floor: Floor, found: list[Region]) -> list[Region]:
    """Las tres mayores cuencas, si no hay duda de cuánto miden."""
    third = min(nlargest(3, [len(each.cells) for each in found]), default=0)
    big = [(r, is_basin(floor, r)) for r in found if len(r.cells) >= third]
    # Una zona rara solo importa si le quita el puesto a una cuenca de verdad.
    big.sort(key=lambda pair: (-len(pair[0].cells), not pair[1]))
    top = []
    for region, is_sound in big[:3]:
        if not is_sound:
            raise doubtful(floor, region)
        top.append(region)
    if len(top) < 3:
        raise NoSolution(
            f"Hacen falta tres cuencas, y en este mapa hay {len(top)}."
        )
    return top


def doubtful(floor: Floor, region: Region) -> NoSolution:
    """El error que sitúa una zona grande que no es una cuenca."""
    x, y = floor.xy(min(region.cells, key=floor.heights.__getitem__))
    flaw = (
        f"tiene {region.lows} puntos bajos sin nueves que los separen, y no "
        "está claro cómo repartirla entre ellos"
        if region.lows > 1
        else "tiene el fondo plano en algún sitio: si ahí no hay un punto "
        "bajo, no está claro que sea una cuenca"
    )
    return NoSolution(
        f"La zona de {count(len(region.cells), 'casilla')} que incluye la fila "
        f"{y + 1}, columna {x + 1}, {flaw}. En las entradas del puzle no pasa: "
        "si has pegado la tuya, mira si está entera."
    )


def part2(floor: Floor) -> int:
    """El producto de los tamaños de las tres mayores cuencas."""
    basins = largest(floor, list(regions(floor)))
    return prod(len(basin.cells) for basin in basins)
