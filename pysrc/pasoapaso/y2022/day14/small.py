"""Cuevas de pocos trazos, que van en los cuatro sentidos."""

from itertools import pairwise
from random import Random

from pasoapaso import parsing
from pasoapaso.y2022.day14.generate import Stroke, as_text
from pasoapaso.y2022.day14.solution import (
    SOURCE_X,
    Cave,
    carve,
    corners,
    held,
    layers,
)


def fair(cave: Cave, text: str) -> bool:
    """Hay roca a los dos lados de la fuente, retiene arena y deja escapar."""
    strokes = [corners(line) for line in parsing.lines(text)]
    xs, ys = zip(*(c for stroke in strokes for c in stroke), strict=True)
    return (
        text == as_text(strokes)
        and all(a != b for stroke in strokes for a, b in pairwise(stroke))
        and 380 < min(xs) < SOURCE_X < max(xs) < 620
        and min(ys) >= 2
        and max(ys) < 190
        and all(layers(cave))
        and held(cave) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Trazos que doblan, se cruzan y, a veces, vuelven sobre sus pasos."""
    while True:
        strokes = [_stroke(rng, level) for _ in range(1 + level // 2)]
        if fair(carve(strokes), text := as_text(strokes)):
            return text


def _stroke(rng: Random, level: int) -> Stroke:
    x, y = SOURCE_X + rng.randint(-level, level), rng.randint(3, 6 + 2 * level)
    stroke, across = [(x, y)], rng.random() < 0.5
    for _ in range(rng.randint(1, 3)):
        sign = rng.choice([-1, 1])
        if across:
            x += sign * rng.randint(2, 6)
        else:
            y = max(y + sign * rng.randint(1, 3), 2)
        stroke.append((x, y))
        if rng.random() < 0.15:
            x, y = stroke[-2]
            stroke.append((x, y))
        across = not across
    return stroke
