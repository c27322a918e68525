"""Llaves y cerraduras: cinco alturas, y ninguna suma puede pasar de cinco."""

import sys
from pathlib import Path

Heights = list[int]  # Una por columna, sin contar la base.
Pieces = tuple[list[Heights], list[Heights]]  # Cerraduras y llaves.


def measure(drawing: str) -> Heights:
    """Cuánto sobresale de la base cada columna del dibujo."""
    columns = zip(*drawing.splitlines(), strict=True)
    return [column.count("#") - 1 for column in columns]


def parse(text: str) -> Pieces:
    """Las cerraduras empiezan por su base; las llaves, por aire."""
    drawings = text.split("\n\n")
    locks = [measure(drawing) for drawing in drawings if drawing[0] == "#"]
    keys = [measure(drawing) for drawing in drawings if drawing[0] == "."]
    return locks, keys


ROOM = 5  # Las filas que quedan entre las dos bases.


def fits(lock: Heights, key: Heights) -> bool:
    """Si no chocan en ninguna columna."""
    return all(
        pin + tooth <= ROOM for pin, tooth in zip(lock, key, strict=True)
    )


def part1(pieces: Pieces) -> int:
    locks, keys = pieces
    return sum(fits(lock, key) for lock in locks for key in keys)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    pieces = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(pieces))
