"""Un mar con monstruos, cortado en piezas de bordes únicos y barajado."""

from collections import Counter
from itertools import product
from random import Random

from pasoapaso.y2020.day20.monsters import HEIGHT, LENGTH, MONSTER
from pasoapaso.y2020.day20.pieces import Picture, orientations

Knot = tuple[int, int]  # Un cruce de la cuadrícula de piezas.
Seam = tuple[Knot, Knot]  # Un borde: va de un cruce al siguiente.


def generate(rng: Random, size: int) -> str:
    """Un cuadrado de `size` piezas por lado."""
    # Diez casillas dan bordes distintos para 12 por 12, pero no para más.
    inner = 8
    while 3 * size * (size + 1) > 2 ** (inner + 1):
        inner += 1
    return cut(rng, sea(rng, size * inner), size)


def sea(rng: Random, width: int) -> list[str]:
    """Olas al azar y, donde caben, monstruos que no se tocan."""
    cells = [rng.choices(".#", (3, 1), k=width) for _ in range(width)]
    taken: set[tuple[int, int]] = set()
    for _ in range(width**2 // 130 if width >= LENGTH else 0):
        x, y = rng.randint(0, width - LENGTH), rng.randint(0, width - HEIGHT)
        box = set(product(range(x, x + LENGTH + 1), range(y, y + HEIGHT + 1)))
        if taken.isdisjoint(box):
            taken |= box
            for dx, dy in MONSTER:
                cells[y + dy][x + dx] = "#"
    return ["".join(row) for row in cells]


def cut(rng: Random, image: list[str], side: int) -> str:
    """La imagen en piezas con borde, cada una en una postura al azar."""
    inner = len(image) // side
    edge = unique_edges(rng, side, inner)
    pictures: list[Picture] = []
    for y, x in product(range(side), repeat=2):
        left, right = (edge[(at, y), (at, y + 1)] for at in (x, x + 1))
        top, bottom = (edge[(x, at), (x + 1, at)] for at in (y, y + 1))
        middle = [
            left[i] + row[x * inner : (x + 1) * inner] + right[i]
            for i, row in enumerate(image[y * inner : (y + 1) * inner], 1)
        ]
        pictures.append(rng.choice(orientations((top, *middle, bottom))))
    rng.shuffle(pictures)
    numbers = rng.sample(range(1009, 3990), len(pictures))
    return "\n\n".join(
        "\n".join([f"Tile {number}:", *picture])
        for number, picture in zip(numbers, pictures, strict=True)
    )


def unique_edges(rng: Random, side: int, inner: int) -> dict[Seam, str]:
    """Bordes todos distintos, también al revés, y ninguno capicúa."""
    knots = list(product(range(side + 1), repeat=2))
    seams = [((x, y), (x + 1, y)) for x, y in knots if x < side]
    seams += [((x, y), (x, y + 1)) for x, y in knots if y < side]
    # Cuántos bordes hay para cada par de extremos: si son iguales, menos.
    twins = (2**inner - 2 ** ((inner + 1) // 2)) // 2
    stock = Counter({"..": twins, "##": twins, "#.": 2**inner})
    while True:
        ends = {knot: rng.choice(".#") for knot in knots}
        pairs = ("".join(sorted(ends[a] + ends[b])) for a, b in seams)
        if Counter(pairs) <= stock:
            break
    edges: dict[Seam, str] = {}
    taken: set[str] = set()
    for a, b in seams:
        while (a, b) not in edges:
            edge = ends[a] + "".join(rng.choices(".#", k=inner)) + ends[b]
            if edge not in taken and edge != edge[::-1]:
                edges[a, b] = edge
                taken |= {edge, edge[::-1]}
    return edges
