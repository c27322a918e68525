"""Un plano infinito, resumido en tres listas de distancias.

Hay dos maneras de obtenerlas, y las dos son exactas: una exige avenidas sin
rocas, y la otra mira las copias cercanas y comprueba que ya se repiten.
"""

from collections import Counter, deque
from itertools import chain, repeat
from typing import NamedTuple

from pasoapaso.bits import pack
from pasoapaso.limits import Meter
from pasoapaso.y2023.day21.model import Garden, layers


class Census(NamedTuple):
    """Cuántas parcelas hay a cada distancia, según cómo se repitan."""

    once: Counter[int]  # Están una sola vez.
    rays: Counter[int]  # Abren una hilera: otra copia cada `side` pasos.
    wedges: Counter[int]  # Abren un cuadrante: 2 copias más, luego 3, luego 4…
    side: int


def copies(spare: int, side: int) -> range:
    """A cuántas copias más allá podemos acabar, si sobran `spare` pasos."""
    if side % 2:  # Cada copia cambia la paridad.
        return range(spare % 2, spare // side + 1, 2)
    return range(0 if spare % 2 else spare // side + 1)


def total(census: Census, steps: int) -> int:
    """En cuántas parcelas del plano se puede acabar."""
    once, rays, wedges, side = census
    found = sum(once[d] for d in once if d <= steps and (steps - d) % 2 == 0)
    for distance in rays | wedges:
        if valid := copies(steps - distance, side):
            first, last = valid[0], valid[-1]
            amount = (last - first) // valid.step + 1
            found += rays[distance] * amount
            found += wedges[distance] * (amount * (first + last + 2) // 2)
    return found


def has_avenues(garden: Garden) -> bool:
    """Si no hay rocas en el borde, ni en la fila y la columna de la salida."""
    rows, x, y = garden
    columns = "".join(row[0] + row[x] + row[-1] for row in rows)
    return "#" not in rows[0] + rows[y] + rows[-1] + columns


def by_avenues(garden: Garden, meter: Meter) -> Census:
    """A cada copia vecina se entra por su punto más cercano a la salida."""
    side = garden.width
    census = Census(Counter(), Counter(), Counter(), side)

    def doors(start: int) -> list[tuple[int, int]]:
        return [(start, 0), (side - 1, start + 1), (0, side - start)]

    for x, across in doors(garden.x):
        for y, down in doors(garden.y):
            kind = (census.once, census.rays, census.wedges)[
                bool(across) + bool(down)
            ]
            inside = layers(Garden(garden.rows, x, y), meter)
            for distance, layer in enumerate(inside, across + down):
                kind[distance] += layer.bit_count()
    return census


def by_repetition(garden: Garden, reach: int, meter: Meter) -> Census | None:
    """Vale si cada parcela del anillo exterior dista un lado más que su gemela.

    Prolongadas así, las distancias cumplen en todo el plano que cada una es 1
    más que la menor de sus vecinas, y solo las verdaderas cumplen eso.
    """
    side, plane = garden.width, garden.tiled(reach)
    width, down = plane.width, side * plane.stride
    left = pack(("#" * side).ljust(plane.stride) * width, "#")
    top = (1 << down) - 1
    right, bottom = left << width - side, top << 2 * reach * down
    census = Census(Counter(), Counter(), Counter(), side)
    corners = (left | right) & (top | bottom)
    edges = (left | right) ^ (top | bottom)
    recent = deque([0] * side)
    for distance, layer in enumerate(
        chain(layers(plane, meter), repeat(0, side))
    ):
        recent.append(layer)
        old = recent.popleft()
        if (
            (layer ^ old >> side) & left
            or (layer ^ old << side) & right
            or (layer ^ old >> down) & top
            or (layer ^ old << down) & bottom
        ):
            return None
        rays = (layer & edges).bit_count()
        wedges = (layer & corners).bit_count()
        census.once[distance] = layer.bit_count() - rays - wedges
        census.rays[distance], census.wedges[distance] = rays, wedges
    return census
