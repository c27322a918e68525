"""Doblar es reflejar, y del papel solo hace falta guardar los puntos."""

import re
import sys
from pathlib import Path

Dots = set[tuple[int, int]]  # La columna y la fila de cada punto.
Crease = tuple[str, int]  # Un pliegue: «x=5» es ("x", 5).
Sheet = tuple[Dots, list[Crease]]


def parse(text: str) -> Sheet:
    """Los puntos de la hoja, y sus pliegues por orden."""
    dots = {(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", text)}
    creases = [(axis, int(at)) for axis, at in re.findall(r"(.)=(\d+)", text)]
    return dots, creases


def reflect(value: int, at: int) -> int:
    """Dónde queda una coordenada al doblar por `at`."""
    return value if value < at else 2 * at - value


def fold(dots: Dots, crease: Crease) -> Dots:
    """Los puntos que se ven después de doblar."""
    axis, at = crease
    if axis == "x":
        return {(reflect(x, at), y) for x, y in dots}
    return {(x, reflect(y, at)) for x, y in dots}


def part1(sheet: Sheet) -> int:
    """Cuántos puntos se ven tras el primer pliegue."""
    dots, creases = sheet
    return len(fold(dots, creases[0]))


def draw(dots: Dots) -> str:
    """El menor rectángulo que contiene todos los puntos, como texto."""
    xs, ys = {x for x, _ in dots}, {y for _, y in dots}
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    return "\n".join(
        "".join("#" if (x, y) in dots else "." for x in columns) for y in rows
    )


def part2(sheet: Sheet) -> str:
    """El dibujo que queda tras el último pliegue. Leerlo es cosa tuya."""
    dots, creases = sheet
    for crease in creases:
        dots = fold(dots, crease)
    return draw(dots)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    sheet = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(sheet))
    print("Parte 2:", part2(sheet), sep="\n")
