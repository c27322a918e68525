"""Las mejores esquinas están en las escaleras; lo de dentro, en filas de bits.

De cada baldosa roja cuelga una cortina, que se estrecha al bajar por el suelo
comprimido. Las rojas que alcanza son sus parejas válidas.
"""

from collections.abc import Iterator
from itertools import pairwise

from pasoapaso import parsing
from pasoapaso.bits import Board
from pasoapaso.errors import InputError
from pasoapaso.y2025.day09.program import Tile, area, compress

MOST_COORDINATE = 10**15


def parse(text: str) -> list[Tile]:
    """Las baldosas rojas. Si forman un circuito, lo mira la parte 2."""
    reds = []
    for line in parsing.lines(text):
        values = line.integers(high=MOST_COORDINATE)
        if len(values) != 2:
            raise line.error("esperaba dos coordenadas, como «12,5».")
        reds.append((values[0], values[1]))
    if len(reds) < 2:
        raise InputError("para un rectángulo hacen falta dos baldosas rojas.")
    return reds


def staircase(reds: list[Tile], dx: int, dy: int) -> list[Tile]:
    """Las baldosas a las que ninguna otra gana en esas dos direcciones."""
    steps: list[Tile] = []
    for x, y in sorted(reds, key=lambda tile: (-dx * tile[0], -dy * tile[1])):
        if not steps or dy * y > dy * steps[-1][1]:
            steps.append((x, y))
    return steps


def contenders(reds: list[Tile]) -> Iterator[tuple[Tile, list[Tile]]]:
    """Cada peldaño de la izquierda, con los de la escalera opuesta."""
    for dy in -1, 1:
        opposite = staircase(reds, 1, -dy)
        for tile in staircase(reds, -1, dy):
            yield tile, opposite


def part1(reds: list[Tile]) -> int:
    """El mayor rectángulo con dos esquinas opuestas rojas."""
    return max(area(a, b) for a, others in contenders(reds) for b in others)


def check(loop: list[Tile]) -> None:
    """Exige un circuito de tramos rectos que no pise dos veces una baldosa."""
    trodden = [0] * (max(y for _, y in loop) + 1)
    for line, ((x, y), end) in enumerate(pairwise(loop + loop[:1]), 1):
        other = "siguiente" if line < len(loop) else "primera"
        if x != end[0] and y != end[1]:
            raise InputError(
                f"esta baldosa no comparte fila ni columna con la {other}, y "
                "el circuito no se cierra. ¿Falta algún trozo de la entrada?",
                line,
            )
        while (x, y) != end:
            if trodden[y] >> x & 1:
                raise InputError(
                    f"de esta baldosa a la {other}, el circuito se pisa a sí "
                    "mismo, y ya no está claro qué queda dentro.",
                    line,
                )
            trodden[y] |= 1 << x
            x += (x < end[0]) - (x > end[0])
            y += (y < end[1]) - (y > end[1])
    if not any(trodden):
        raise InputError("todas las baldosas son la misma: no hay circuito.")


def paint(loop: list[Tile]) -> list[Board]:
    """Por cada fila, sus casillas rojas o verdes."""
    flips = [0] * (max(y for _, y in loop) + 1)
    for (x1, y), (x2, _) in pairwise(loop + loop[:1]):
        flips[y] ^= abs((1 << x1) - (1 << x2))
    rows, above = [], 0
    for flip in flips:
        below = above ^ flip
        rows.append((above | below) | (above | below) << 1)
        above = below
    return rows


def stretch(row: Board, x: int) -> Board:
    """La racha de bits encendidos en la que está el bit x."""
    start = (~row & ((1 << x) - 1)).bit_length()
    return row & ~(row + (1 << start))


def curtain(rows: list[Board], tile: Tile) -> Iterator[tuple[int, Board]]:
    """Fila a fila, las casillas que dan con `tile` un rectángulo válido."""
    x, top = tile
    cloth = stretch(rows[top], x)
    for y in range(top, len(rows)):
        if (rest := cloth & rows[y]) != cloth:
            if not rest >> x & 1:
                return
            cloth = stretch(rest, x)
        yield y, cloth


def partners(reds: list[Tile], loop: list[Tile]) -> Iterator[tuple[Tile, Tile]]:
    """Cada baldosa roja, con la mejor pareja que hay bajo su cortina."""
    rows, real = paint(loop), dict(zip(loop, reds, strict=True))
    red_bits = [0] * len(rows)
    for x, y in loop:
        red_bits[y] |= 1 << x
    for cell, tile in real.items():
        reached = []
        for y, cloth in curtain(rows, cell):
            if hits := cloth & red_bits[y]:
                ends = (hits & -hits).bit_length(), hits.bit_length()
                reached += [real[end - 1, y] for end in ends]
        yield tile, max(reached, key=lambda other: area(tile, other))


def part2(reds: list[Tile]) -> int:
    """El mayor de los que no se salen del circuito."""
    check(loop := compress(reds))
    return max(area(a, b) for a, b in partners(reds, loop))
