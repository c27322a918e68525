"""La sopa de letras: una dirección es un par de números."""

import sys
from pathlib import Path

Soup = dict[tuple[int, int], str]  # La letra de cada columna y fila.


def parse(text: str) -> Soup:
    """Todas las letras, cada una con su sitio."""
    rows = enumerate(text.splitlines())
    return {(x, y): letter for y, row in rows for x, letter in enumerate(row)}


DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def read(soup: Soup, x: int, y: int, dx: int, dy: int, length: int) -> str:
    """Lo que se lee desde (x, y) en esa dirección; menos, si se acaba."""
    cells = [(x + k * dx, y + k * dy) for k in range(length)]
    return "".join(soup.get(cell, "") for cell in cells)


def part1(soup: Soup) -> int:
    return sum(
        read(soup, x, y, dx, dy, 4) == "XMAS"
        for (x, y), letter in soup.items()
        if letter == "X"
        for dx, dy in DIRECTIONS
    )


def is_cross(soup: Soup, x: int, y: int) -> bool:
    """Si las dos diagonales que pasan por (x, y) dicen MAS, o al revés."""
    falling = read(soup, x - 1, y - 1, 1, 1, 3)
    rising = read(soup, x - 1, y + 1, 1, -1, 3)
    return {falling, rising} <= {"MAS", "SAM"}


def part2(soup: Soup) -> int:
    return sum(is_cross(soup, x, y) for x, y in soup)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    soup = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(soup))
    print("Parte 2:", part2(soup))
