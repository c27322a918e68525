"""Programas de dos o tres filas justas, con X rondando el haz y los bordes."""

from collections.abc import Iterator
from random import Random

from pasoapaso.workshop.pictures import legible as legible
from pasoapaso.y2022.day10.generate import plant
from pasoapaso.y2022.day10.solution import CYCLES, WIDTH, Words, screen, trace

FEWEST = 2 * WIDTH  # Una fila sola no se reconoce como un dibujo.


def fair(words: Words, text: str) -> bool:
    """Pinta algo en cada fila, las acaba todas, y X no se va lejos."""
    xs = trace(words)
    return (
        len(words) in range(FEWEST, CYCLES + 1, WIDTH)
        and text.replace("\n", " ") == " ".join(words)
        and -2 <= min(xs) <= max(xs) <= WIDTH
        and words[-1] == "noop"
        and all("#" in row and row[-1] == "." for row in screen(xs))
    )


def invent(rng: Random, level: int) -> str:
    """Píxeles al azar, con la última columna apagada, como tras una letra."""
    rows = [
        rng.choice(["#.", "##", ".#"] if row else ["##"])
        + "".join(rng.choices("#..", k=WIDTH - 3))
        for row in range(2 + level // 6)
    ]
    return _ending_idle(plant(rng, ".".join(rows) + ".").split())


def smaller(text: str) -> Iterator[str]:
    """Solo las primeras filas: borrar una línea descuadra las demás."""
    words = text.split()
    for cycles in range(FEWEST, len(words), WIDTH):
        yield _ending_idle(words[:cycles])


def _ending_idle(words: Words) -> str:
    """El texto, sin la suma del final, que ya no llega a notarse."""
    idle = 1 if words[-1].isalpha() else 2
    return "\n".join(words[:-idle] + ["noop"] * idle).replace("x\n", "x ")
