"""Una palabra, y el camino al revés: desdoblar la hoja repartiendo puntos."""

from random import Random

from pasoapaso.letters import ALPHABET, PITCH

WORDS = [
    "ARRECIFE",
    "AZULEJOS",
    "BIZCOCHO",
    "BURBUJAS",
    "PLIEGUES",
    "CAPRICHO",
    "CARACOLA",
    "CIRUELAS",
    "ESCALERA",
    "ESCARCHA",
    "PAPELERA",
    "PARAGUAS",
    "PIRAGUAS",
    "REFLEJOS",
    "RELOJERO",
    "SABUESOS",
]
TWINS = 0.2  # Los puntos que, al desdoblar, quedan en las dos mitades.


def generate(rng: Random, size: int) -> str:
    """Una hoja que, doblada `size` veces, deja ver una palabra."""
    # Como en las de verdad, los tres últimos pliegues son hacia arriba.
    axes = [0 if left >= 3 and left % 2 else 1 for left in range(size)]
    return hide(rng, rng.choice(WORDS), axes[::-1])


def hide(rng: Random, word: str, axes: list[int]) -> str:
    """La entrada que muestra `word` tras doblar por esos ejes, en orden."""
    glyph_of = {letter: glyph for glyph, letter in ALPHABET.items()}
    dots = [
        (PITCH * place + x, y)
        for place, letter in enumerate(word)
        for y, row in enumerate(glyph_of[letter])
        for x, symbol in enumerate(row)
        if symbol == "#"
    ]
    sides, creases = [PITCH * len(word), 6], []
    for axis in reversed(axes):
        at, unfolded = sides[axis], []
        for x, y in dots:
            both = [(x, y), (x, 2 * at - y) if axis else (2 * at - x, y)]
            unfolded += both if rng.random() < TWINS else [rng.choice(both)]
        dots, sides[axis] = unfolded, 2 * at + 1
        creases.append(f"fold along {'xy'[axis]}={at}")
    rng.shuffle(dots)
    return "\n".join([*(f"{x},{y}" for x, y in dots), "", *creases[::-1]])
