"""Discos cortos, con huecos justos, sobras y más de diez archivos."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2024.day09.solution import Sizes, whole_files


def fair(sizes: Sizes, text: str) -> bool:
    """Acaba en un archivo, ninguno está vacío y el último puede mudarse.

    Como en los de verdad, algún otro se queda, y sobra sitio tras él.
    """
    if len(sizes) < 7 or len(sizes) % 2 == 0 or 0 in sizes[::2]:
        return False
    moved = [old != new for _, _, old, new in whole_files(sizes)]
    return text.isdigit() and moved[0] and not all(moved[:-1]) and sizes[-2] > 0


def invent(rng: Random, level: int) -> str:
    """Con tamaños pequeños, archivos y huecos empatan a menudo."""
    files = [4, 4, 5, 6, 7, 9, 11, 12, 14, 25][level - 1]
    while True:
        top = rng.choice([2, 3, 4, 9, 9])
        sizes = [rng.randint(1 - at % 2, top) for at in range(2 * files - 1)]
        if fair(sizes, text := "".join(map(str, sizes))):
            return text


def smaller(text: str) -> Iterator[str]:
    """Sin algún archivo y su hueco, para que los demás no cambien de papel."""
    half = len(text) // 4 * 2
    yield text[half:]
    yield text[: half + 1]
    for at in range(0, len(text) - 1 if len(text) < 60 else 0, 2):
        yield text[:at] + text[at + 2 :]
