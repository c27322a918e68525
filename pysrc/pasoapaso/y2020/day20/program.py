"""Un borde es una huella: dice qué pieza va al lado, y en qué postura."""

import sys
from collections import defaultdict
from itertools import product
from math import isqrt, prod
from pathlib import Path

Picture = list[str]  # Un cuadrado de «.» y «#», fila a fila.
Tiles = dict[int, Picture]  # El dibujo de cada pieza, por su número.


def parse(text: str) -> Tiles:
    """Las piezas, tal como vienen."""
    blocks = [block.splitlines() for block in text.split("\n\n")]
    return {int(title.strip("Tile :")): rows for title, *rows in blocks}


def rotate(picture: Picture) -> Picture:
    """Un cuarto de vuelta a la derecha: cada columna, subiendo, es una fila."""
    return ["".join(column) for column in zip(*picture[::-1], strict=True)]


def orientations(picture: Picture) -> list[Picture]:
    """Los cuatro giros, y los mismos cuatro volteados de arriba abajo."""
    turns = [picture]
    for _ in range(3):
        turns.append(rotate(turns[-1]))
    return turns + [turned[::-1] for turned in turns]


TOP, RIGHT, BOTTOM, LEFT = range(4)


def edges(picture: Picture) -> list[str]:
    """Los bordes, leídos de izquierda a derecha o de arriba abajo."""
    left = "".join(row[0] for row in picture)
    right = "".join(row[-1] for row in picture)
    return [picture[0], right, picture[-1], left]


Owners = dict[str, set[int]]  # Qué piezas tienen cada borde.


def find_owners(tiles: Tiles) -> Owners:
    """Cada borde, apuntado al derecho y al revés."""
    owners: Owners = defaultdict(set)
    for number, picture in tiles.items():
        for edge in edges(picture):
            owners[edge].add(number)
            owners[edge[::-1]].add(number)
    return owners


def loose(picture: Picture, owners: Owners) -> set[int]:
    """Los lados cuyo borde no está en ninguna otra pieza."""
    sides = enumerate(edges(picture))
    return {side for side, edge in sides if len(owners[edge]) == 1}


def part1(tiles: Tiles) -> int:
    """El producto de las esquinas: las cuatro con más lados sueltos."""
    owners = find_owners(tiles)
    ranking = sorted(tiles, key=lambda n: len(loose(tiles[n], owners)))
    return prod(ranking[-4:])


Mosaic = list[Picture]  # Las piezas ya colocadas, en orden de lectura.


def fits(pose: Picture, mosaic: Mosaic, width: int) -> bool:
    """Si casa con las vecinas del hueco siguiente: a su izquierda y arriba."""
    row, column = divmod(len(mosaic), width)
    if column > 0 and edges(pose)[LEFT] != edges(mosaic[-1])[RIGHT]:
        return False
    return row == 0 or edges(pose)[TOP] == edges(mosaic[-width])[BOTTOM]


def assemble(tiles: Tiles) -> Mosaic:
    """El rompecabezas montado, a partir de una esquina."""
    owners, width = find_owners(tiles), isqrt(len(tiles))
    poses = [(n, pose) for n in tiles for pose in orientations(tiles[n])]
    # Montajes a medias: cada pieza ya colocada, por su número.
    pending = [{n: p} for n, p in poses if loose(p, owners) == {TOP, LEFT}]
    while len(placed := pending.pop()) < len(tiles):
        mosaic = list(placed.values())
        for number, pose in poses:
            if number not in placed and fits(pose, mosaic, width):
                pending.append(placed | {number: pose})
    return list(placed.values())


def stitch(mosaic: Mosaic) -> Picture:
    """La imagen que forman las piezas, una vez quitados sus bordes."""
    width = isqrt(len(mosaic))
    return [
        "".join(picture[y][1:-1] for picture in mosaic[at : at + width])
        for at in range(0, len(mosaic), width)
        for y in range(1, len(mosaic[0]) - 1)
    ]


def marks(picture: Picture) -> set[tuple[int, int]]:
    """La columna y la fila de cada «#»."""
    rows = enumerate(picture)
    return {(x, y) for y, row in rows for x, c in enumerate(row) if c == "#"}


MONSTER = marks(
    [
        "..................#.",
        "#....##....##....###",
        ".#..#..#..#..#..#...",
    ]
)


def roughness(image: Picture) -> int:
    """Cuántos «#» no son de ningún monstruo, con la imagen en esta postura."""
    sea = marks(image)
    monsters = [
        {(x + dx, y + dy) for dx, dy in MONSTER}
        for x, y in product(range(len(image)), repeat=2)
        if all((x + dx, y + dy) in sea for dx, dy in MONSTER)
    ]
    return len(sea.difference(*monsters))


def part2(tiles: Tiles) -> int:
    image = stitch(assemble(tiles))
    return min(roughness(pose) for pose in orientations(image))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    tiles = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(tiles))
    print("Parte 2:", part2(tiles))
