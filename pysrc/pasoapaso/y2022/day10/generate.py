"""Primero la palabra; después, un programa que la pinte."""

from random import Random

from pasoapaso.letters import ALPHABET
from pasoapaso.y2022.day10.solution import WIDTH

# X empieza en 1 y enciende dos píxeles: no vale cualquier inicial.
WORDS = [
    "BIZCOCHO",
    "BURBUJAS",
    "ESCALERA",
    "ESCARCHA",
    "FRIJOLES",
    "PAPELERA",
    "PARAGUAS",
    "PIRAGUAS",
    "REFLEJOS",
    "RELOJERO",
]
GLYPHS = {letter: glyph for glyph, letter in ALPHABET.items()}
STAYS = [2] * 8 + [3] * 4 + [4, 5, 6]  # Los ciclos que X se queda quieta.


def generate(rng: Random, size: int) -> str:
    """Los primeros `size` ciclos de un programa que escribe ocho letras."""
    return plant(rng, lettering(rng.choice(WORDS))[:size])


def lettering(word: str) -> str:
    """Los píxeles de la palabra, fila tras fila."""
    rows = zip(*(GLYPHS[letter] for letter in word), strict=True)
    return "".join(map("".join, rows))


def plant(rng: Random, pixels: str) -> str:
    """Un programa que los pinta. Los dos primeros van encendidos, y nunca
    lo están a la vez el último de una fila y el primero de la siguiente.
    """
    lines: list[str] = []
    x, at, stay = 1, 0, 2
    while at + stay < len(pixels):
        lines += ["noop"] * (stay - 2)
        at += stay
        stay = rng.choice(STAYS)
        while not (spots := _spots(pixels, at, stay)):
            stay -= 1  # Dos ciclos siempre tienen arreglo.
        spots = [spot for spot in spots if spot != x] or spots
        near = sorted(spots, key=lambda spot: abs(spot - at % WIDTH))
        following = rng.choice(near[: rng.choice([3, 6, WIDTH])])
        lines += [f"addx {following - x}"] if following != x else ["noop"] * 2
        x = following
    return "\n".join(lines + ["noop"] * (len(pixels) - at))


def _spots(pixels: str, start: int, stay: int) -> list[int]:
    """Los valores de X que pintan bien ese tramo."""
    stretch = list(enumerate(pixels[start : start + stay], start))
    return [
        x
        for x in range(-1, WIDTH)
        if all((abs(at % WIDTH - x) <= 1) == (c == "#") for at, c in stretch)
    ]
