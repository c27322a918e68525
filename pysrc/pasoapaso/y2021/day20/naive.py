"""El primer intento: cada píxel lee sus nueve casillas en un diccionario."""

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day20.solution import Photo

Pixel = tuple[int, int]  # Columna y fila.
Image = dict[Pixel, int]  # Un rectángulo. Lo que queda fuera es fondo.

# En orden de lectura: primero la fila de arriba, de izquierda a derecha.
WINDOW = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def load(photo: Photo) -> Image:
    """La imagen de la entrada."""
    return {
        (x, y): value
        for y, row in enumerate(photo.rows)
        for x, value in enumerate(row)
    }


def index(image: Image, background: int, x: int, y: int) -> int:
    """El número que forman los nueve píxeles de la ventana de (x, y)."""
    value = 0
    for dx, dy in WINDOW:
        value = 2 * value + image.get((x + dx, y + dy), background)
    return value


def step(image: Image, background: int, table: bytes) -> tuple[Image, int]:
    """La imagen siguiente, un píxel mayor por cada lado, y su fondo."""
    (left, top), (right, bottom) = min(image), max(image)
    grown = {
        (x, y): table[index(image, background, x, y)]
        for y in range(top - 1, bottom + 2)
        for x in range(left - 1, right + 2)
    }
    return grown, table[511 if background else 0]


def lit(photo: Photo, steps: int) -> int:
    """Cuántos píxeles quedan encendidos tras esos pasos."""
    image, background = load(photo), 0
    for _ in progress.track(range(steps)):
        image, background = step(image, background, photo.table)
    if background:
        raise NoSolution("Hay infinitos píxeles encendidos.")
    return sum(image.values())


def part1(photo: Photo, *, steps: int = 2) -> int:
    """Los encendidos, si hay tiempo y memoria para contarlos así."""
    area = (len(photo.rows[0]) + 2 * steps) * (len(photo.rows) + 2 * steps)
    afford("Ir píxel a píxel", operations=15 * area * steps, memory=300 * area)
    return lit(photo, steps)


def part2(photo: Photo, *, steps: int = 50) -> int:
    """Lo mismo, con más pasos."""
    return part1(photo, steps=steps)
