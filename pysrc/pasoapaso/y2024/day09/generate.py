"""Archivos de uno a nueve bloques, con huecos de cero a nueve entre ellos."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Un disco con `size` archivos."""
    files = rng.choices("123456789", k=size)
    gaps = [*rng.choices("0123456789", k=size - 1), ""]
    return "".join(file + gap for file, gap in zip(files, gaps, strict=True))
