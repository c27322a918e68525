"""La imagen infinita: un rectángulo que crece y un valor para el resto."""

import sys
from pathlib import Path

Image = list[str]  # Filas de unos y ceros. Lo que queda fuera es fondo.
Photo = tuple[str, Image]  # La tabla y la imagen.


def parse(text: str) -> Photo:
    """La foto, con «1» por encendido y «0» por apagado."""
    table, image = text.replace("#", "1").replace(".", "0").split("\n\n")
    return table.replace("\n", ""), image.splitlines()


def index(image: Image, x: int, y: int) -> int:
    """El número que forman los nueve píxeles de la ventana de (x, y)."""
    span = slice(x - 1, x + 2)
    window = image[y - 1][span] + image[y][span] + image[y + 1][span]
    return int(window, 2)


def pad(image: Image, background: str) -> Image:
    """La imagen, con un anillo de fondo alrededor."""
    edge = background * len(image[0])
    return [background + row + background for row in [edge, *image, edge]]


def step(image: Image, background: str, table: str) -> Image:
    """La imagen siguiente, un píxel mayor por cada lado."""
    framed = pad(pad(image, background), background)
    xs, ys = range(1, len(framed[0]) - 1), range(1, len(framed) - 1)
    return ["".join(table[index(framed, x, y)] for x in xs) for y in ys]


def part1(photo: Photo, steps: int = 2) -> int:
    table, image = photo
    background = "0"
    for _ in range(steps):
        image = step(image, background, table)
        background = table[511] if background == "1" else table[0]
    return "".join(image).count("1")


def part2(photo: Photo, steps: int = 50) -> int:
    return part1(photo, steps)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    photo = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(photo))
    print("Parte 2:", part2(photo))
