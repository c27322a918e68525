"""La gota, capa a capa, y el agua que la rodea."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, pairwise

from pasoapaso.bits import Board
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Role,
    budget,
    paint,
    thin,
    titled,
)
from pasoapaso.scenes.isometric import DULL, MOVING, Camera, Piece, legend
from pasoapaso.scenes.maps import crop
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day18.solution import (
    Cube,
    Tank,
    air,
    contact,
    outside,
    submerge,
)

MOST_FRAMES = 100
MOST_SIDE = 48
MOST_LABELLED = 24
LAVA = Key("Lava", "active")
DRY = [Key("", "empty"), LAVA]
SUNK = [Key("Aire encerrado", "plain"), LAVA, Key("Agua", "soft")]
AIR, ROCK, WATER = range(3)


def part1(cubes: list[Cube]) -> Frames:
    """Cada cubo lleva escritas sus caras al aire."""
    return _scan(submerge(cubes), 0)


def part2(cubes: list[Cube]) -> Frames:
    """Cada cubo lleva escritas sus caras mojadas."""
    tank = submerge(cubes)
    return _scan(tank, outside(tank))


def rising(cubes: list[Cube]) -> Frames:
    """Todas las capas a la vez, mientras entra el agua."""
    tank = submerge(cubes)
    (_, row, layer), zs = tank.steps, tank.axes[2]
    keys = [Key("Seco", "empty"), *SUNK[1:], Key("Oleada", "c1")]
    for wave, (before, water) in enumerate(pairwise([0, *_waves(tank)])):
        cells = _cells(tank, [tank.lava, water, water, water ^ before])
        side_by_side = b"".join(
            cells[at : at + row]
            for start in range(0, layer, row)
            for at in range(start, tank.size, layer)
        )
        grid = Grid(row * len(zs), side_by_side, keys)
        wet = contact(tank, tank.lava, water)
        yield Frame(
            f"Oleada {wave}: {count(wet, 'cara mojada', 'caras mojadas')}.",
            [grid._replace(columns=[f"z = {number(z)}" for z in zs])],
        )


def _waves(tank: Tank) -> Iterator[Board]:
    """Como `flooding`, pero sin que el agua salte de un borde al opuesto."""
    walls = [
        sum(1 << at for at in range(tank.size) if at // step % len(axis) == 0)
        for step, axis in zip(tank.steps, tank.axes, strict=True)
    ]
    before, water = 0, 1
    while water != before:
        yield water
        before = water
        for step, wall in zip(tank.steps, walls, strict=True):
            water |= before << step & ~wall | (before & ~wall) >> step
        water &= air(tank)


def _cells(tank: Tank, boards: list[Board]) -> bytes:
    return paint(boards, tank.size, 1, tank.size)


def _scan(tank: Tank, water: Board) -> Frames:
    """De abajo arriba. Sin agua, cuentan todas las caras libres."""
    (xs, ys, zs), (_, row, layer) = tank.axes, tank.steps
    cells, fluid = _cells(tank, [tank.lava, water, water]), water or air(tank)
    counted, noun = (WATER, "mojadas") if water else (AIR, "al aire")
    faces = []
    for z in range(1, len(zs) - 1):
        # Una capa solo toca a la de encima y a la de debajo.
        lava = (tank.lava >> z * layer & (1 << layer) - 1) << layer
        near = fluid >> (z - 1) * layer & (1 << 3 * layer) - 1
        faces.append(contact(tank, lava, near))
    totals, pictures = list(accumulate(faces)), list(_printing(tank, cells))
    for at, total in thin(totals, budget(MOST_FRAMES, layer)):
        start = (at + 1) * layer
        slab = cells[start : start + layer]
        grid = Grid(
            row,
            slab,
            SUNK if water else DRY,
            f"Capa z = {number(zs[at + 1])}",
            columns=list(map(number, xs)),
            rows=list(map(number, ys)),
            explain=partial(why, tank, cells, counted, at + 1),
        )
        if max(row, len(ys)) <= MOST_LABELLED:
            labels = [
                str(_beside(tank, cells, cell).count(counted) or "")
                if kind == ROCK
                else "·" * (kind == AIR and counted == WATER)
                for cell, kind in enumerate(slab, start)
            ]
            grid = grid._replace(labels=labels)
        grid = crop(grid, (row // 2, len(ys) // 2), 400, 400)
        yield Frame(
            f"Caras {noun}: {number(faces[at])} en esta capa, y van "
            f"{number(total)}.",
            [*pictures[at : at + 1], grid],
            {"z": zs[at + 1], "Caras": faces[at], "Total": total},
            at + 1,
            total if at == len(totals) - 1 else None,
            partial(_as_text, zs[1:], faces[: at + 1], noun),
        )


def _printing(tank: Tank, cells: bytes) -> Iterator[Grid]:
    """La gota en perspectiva, con una capa más cada vez, si no es enorme."""
    width, depth, height = (len(axis) - 2 for axis in tank.axes)
    if max(width, depth, height) > MOST_SIDE:
        return
    _, row, layer = tank.steps
    camera = Camera(range(width), range(depth), height, detail=120)
    has_water, below = WATER in cells, b""
    for z in range(height):
        pieces: list[Piece] = []
        for y in range(depth):
            for x in range(width):
                kind = cells[(z + 1) * layer + (y + 1) * row + x + 1]
                if kind == ROCK or (kind == AIR and has_water):
                    box = range(x, x + 1), range(y, y + 1), range(z, z + 1)
                    pieces.append((0, box, MOVING if kind == ROCK else DULL))
        below = camera.picture(camera.cubes(pieces), below)
        yield Grid(camera.size[0], below, legend({}), "Hasta esa capa")


def _beside(tank: Tank, cells: bytes, cell: int) -> list[int]:
    """Qué hay a sus dos lados en x, en y, y en z."""
    return [cells[cell + way * step] for step in tank.steps for way in (-1, 1)]


def why(
    tank: Tank, cells: bytes, counted: int, z: int, x: int, y: int
) -> Explanation:
    """Qué hay en un cubo y, si es lava, cuáles de sus caras cuentan."""
    (xs, ys, zs), (_, row, layer) = tank.axes, tank.steps
    cell, name = x + y * row + z * layer, f"{xs[x]},{ys[y]},{zs[z]}"
    if cells[cell] == WATER:
        return Explanation(f"En {name} hay agua: se llega desde fuera.")
    if cells[cell] == AIR:
        fate = ", y el agua no tiene por dónde entrar" * (counted == WATER)
        return Explanation(f"En {name} hay aire{fate}.")
    *level, under, over = (k == counted for k in _beside(tank, cells, cell))
    near = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    sides: list[tuple[int, int, Role]] = [
        (*at, "c1") for at, is_open in zip(near, level, strict=True) if is_open
    ]
    return Explanation(
        f"El cubo {name} aporta {count(len(sides) + under + over, 'cara')}: "
        f"{len(sides)} en esta capa, {under:d} hacia la anterior y {over:d} "
        "hacia la siguiente.",
        sides,
    )


def _as_text(zs: list[int], faces: list[int], noun: str) -> str:
    lines = (f"{z}: {amount}" for z, amount in zip(zs, faces, strict=False))
    return titled(f"Por cada z, las caras {noun} de sus cubos", lines)
