"""Palabras cortas en la hoja de 40 × 6, tras los últimos pliegues de verdad."""

import re
from random import Random

from pasoapaso import letters
from pasoapaso.states import last
from pasoapaso.workshop.pictures import legible as legible
from pasoapaso.y2021.day13.solution import Sheet, folding

CREASES = [40, 81, 163, 327, 655], [6, 13, 27, 55, 111, 223, 447]
LAYOUT = re.compile(r"(\d+,\d+\n)+(\nfold along [xy]=\d+)+")
WORDS = ["SOL", "LUZ", "OLA", "PEZ", "ECO", "SUR", "ALGA", "FARO", "JUEZ"]
THIN = "CEFJLSUYZ"  # Ocho de estas caben en 700 caracteres.
GLYPHS = {letter: glyph for glyph, letter in letters.ALPHABET.items()}
FOLDS = ["xy", "xyy", "xyxy", "xyxyy", "xyxyyy"]
# Los puntos suelen llegar a los bordes de la hoja, y hay quien la mide así. Con
# menos pliegues que estos llegan siempre: encoger no destapa otro fallo.
MANY_FOLDS = 6


def fair(sheet: Sheet, text: str) -> bool:
    """Cada pliegue va por el centro, el primero es en x, y quedan letras."""
    dots, creases = sheet
    if not LAYOUT.fullmatch(text) or text.count(",") != len(dots):
        return False
    for axis, real in enumerate(CREASES):
        ats = [crease.at for crease in creases if crease.axis == axis]
        if not ats or ats[::-1] != real[: len(ats)]:
            return False
        margin = 2 * ats[0] - max(dot[axis] for dot in dots)
        if margin < 0 or (margin and len(creases) < MANY_FOLDS):
            return False
        # Desdoblados, los pliegues caen a intervalos regulares.
        if any(dot[axis] % (real[0] + 1) == real[0] for dot in dots):
            return False
    word = letters.read(letters.draw(last(folding(dots, creases))))
    return (creases[0].axis, creases[-1].axis) == (0, 1) and len(word or "") > 2


def invent(rng: Random, level: int) -> str:
    """Con puntos que se funden y, a veces, las ocho letras."""
    folds = FOLDS[(level - 1) // 2]
    word = "".join(rng.sample(THIN, 8)) if level == 2 else rng.choice(WORDS)
    xs, ys = (CREASES[axis][: folds.count("xy"[axis])] for axis in (0, 1))
    ink = [
        (letters.PITCH * place + x, y)
        for place, letter in enumerate(word)
        for y, row in enumerate(GLYPHS[letter])
        for x, symbol in enumerate(row)
        if symbol == "#"
    ]
    dots = [(_unfolded(rng, x, xs), _unfolded(rng, y, ys)) for x, y in ink]
    if len(folds) < MANY_FOLDS:
        left = min(range(len(ink)), key=lambda at: ink[at][0])
        top = min(range(len(ink)), key=lambda at: ink[at][1])
        dots[left] = 2 * xs[-1], dots[left][1]
        dots[top] = dots[top][0], 2 * ys[-1]
    dots += [(2 * xs[-1] - x, y) for x, y in rng.sample(dots, 4)]
    rng.shuffle(dots)
    creases = [
        f"fold along {n}={(xs if n == 'x' else ys).pop()}" for n in folds
    ]
    return "\n".join([*(f"{x},{y}" for x, y in dots), "", *creases])


def _unfolded(rng: Random, value: int, creases: list[int]) -> int:
    for at in creases:
        value = rng.choice([value, 2 * at - value])
    return value
