"""De una imagen infinita basta con guardar el fondo y lo que difiere de él.

Esas diferencias van en un entero, con un byte por píxel: unos desplazamientos
calculan todos los índices y `bytes.translate` los busca todos en la tabla.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count
from pasoapaso.states import last

WINDOWS = 512  # Las maneras de encender nueve píxeles.
BITS = bytes.maketrans(b".#", b"\0\1")


class Photo(NamedTuple):
    """La tabla y las filas de la imagen: 1 es encendido y 0, apagado."""

    table: bytes
    rows: list[bytes]


def parse(text: str) -> Photo:
    """La foto. La tabla puede venir partida en varias líneas."""
    head, body = parsing.sections(text, "la tabla", "la imagen")
    table = "".join(line.only(".#") for line in head)
    if len(table) != WINDOWS:
        raise head[-1].error(
            f"la tabla acaba aquí con {count(len(table), 'símbolo')} y debería "
            f"tener {WINDOWS}. ¿Se ha copiado entera, y una sola vez?"
        )
    rows = [row.encode().translate(BITS) for row in parsing.grid(body, ".#")]
    return Photo(table.encode().translate(BITS), rows)


# Un byte por píxel, fila a fila: 1 si es distinto del fondo y 0 si es igual.
Pixels = int


def relative(table: bytes, background: int) -> tuple[bytes, int]:
    """La tabla que va de diferencias a diferencias, y el fondo siguiente."""
    seen = table[::-1] if background else table
    return bytes(entry ^ seen[0] for entry in seen), seen[0]


def indices(pixels: Pixels, stride: int) -> tuple[int, Pixels]:
    """Los ocho bits bajos del índice de cada ventana y, aparte, el noveno."""
    right, down = 8, 8 * stride
    two = pixels | pixels << (right + 1)
    three = two | pixels << (2 * right + 2)
    low = three | three << (down + 3) | two << (2 * down + 6)
    return low, pixels << (2 * down + 2 * right)


def enhance(pixels: Pixels, stride: int, table: bytes) -> Pixels:
    """La imagen siguiente, con una tabla que a la ventana vacía le da un 0."""
    low, ninth = indices(pixels, stride)
    codes = low.to_bytes(ninth.bit_length() // 8 + 1, "little")
    if_off = int.from_bytes(codes.translate(table[:256]), "little")
    if_on = int.from_bytes(codes.translate(table[256:]), "little")
    return if_off ^ ((if_off ^ if_on) & ninth)


def extent(photo: Photo, steps: int) -> tuple[int, int]:
    """El ancho y el alto que puede llegar a tener la imagen."""
    return len(photo.rows[0]) + 2 * steps, len(photo.rows) + 2 * steps


def images(photo: Photo, steps: int) -> Iterator[tuple[Pixels, int]]:
    """Las diferencias y el fondo, al empezar y después de cada paso."""
    stride, _ = extent(photo, steps)
    tables = relative(photo.table, 0), relative(photo.table, 1)
    canvas = b"".join(row.ljust(stride, b"\0") for row in photo.rows)
    pixels, background = int.from_bytes(canvas, "little"), 0
    yield pixels, background
    for _ in progress.track(range(steps)):
        table, background = tables[background]
        pixels = enhance(pixels, stride, table)
        yield pixels, background


def part1(photo: Photo, *, steps: int = 2) -> int:
    """Cuántos píxeles quedan encendidos tras esos pasos."""
    pixels, background = last(images(photo, steps))
    if background:
        when = "siempre" if photo.table[-1] else "tras cada paso impar"
        raise NoSolution(
            "Hay infinitos píxeles encendidos: con esta tabla, el fondo queda "
            f"encendido {when}."
        )
    return pixels.bit_count()


def part2(photo: Photo, *, steps: int = 50) -> int:
    """Lo mismo, con más pasos."""
    return part1(photo, steps=steps)
