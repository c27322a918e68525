"""Dos ventanas contiguas comparten seis píxeles: el índice se hereda."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.y2021.day20.solution import Photo


def sweep(top: bytes, middle: bytes, low: bytes, table: bytes) -> Iterator[int]:
    """Una salida por columna. Las dos primeras solo llenan la ventana."""
    index = 0
    for a, b, c in zip(top, middle, low, strict=True):
        index = (index << 1 & 0b110_110_110) | a << 6 | b << 3 | c
        yield table[index]


def step(rows: list[bytes], background: int, table: bytes) -> list[bytes]:
    """Las filas siguientes, con un píxel más por cada lado."""
    side = bytes([background]) * 2
    blank = [bytes([background]) * (len(rows[0]) + 4)] * 2
    framed = blank + [side + row + side for row in rows] + blank
    return [
        bytes(sweep(top, middle, low, table))[2:]
        for top, middle, low in zip(
            framed, framed[1:], framed[2:], strict=False
        )
    ]


def part1(photo: Photo, *, steps: int = 2) -> int:
    """Cuántos píxeles quedan encendidos tras esos pasos."""
    rows, background = photo.rows, 0
    for _ in progress.track(range(steps)):
        rows = step(rows, background, photo.table)
        background = photo.table[511 * background]
    if background:
        raise NoSolution("Hay infinitos píxeles encendidos.")
    return sum(map(sum, rows))


def part2(photo: Photo, *, steps: int = 50) -> int:
    """Lo mismo, con más pasos."""
    return part1(photo, steps=steps)
