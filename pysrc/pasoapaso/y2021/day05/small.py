"""Segmentos cortos y apiñados, que se pisan por los extremos y a lo largo."""

from random import Random

from pasoapaso.y2021.day05.solution import Segment

LOWEST, HIGHEST = 10, 990
SLOPES = [(1, 0), (0, 1), (1, 1), (1, -1)]


def fair(segments: list[Segment], text: str) -> bool:
    """Hay horizontales, verticales y diagonales; ni puntos ni repetidos."""
    kinds = {(x1 == x2, y1 == y2) for x1, y1, x2, y2 in segments}
    return (
        kinds == {(False, True), (True, False), (False, False)}
        and all(LOWEST <= n <= HIGHEST for each in segments for n in each)
        and text == _as_text(segments)
    )


def invent(rng: Random, level: int) -> str:
    """En los ocho sentidos; a veces, en el borde o al pasar de 99 a 100."""
    side = 3 + level // 2
    corners = [LOWEST] * 3 + [98, 500, HIGHEST - side]
    left, top = rng.choice(corners), rng.choice(corners)
    if level <= 3:
        left = top = LOWEST
    segments = []
    for dx, dy in SLOPES + rng.choices(SLOPES, k=2 * level):
        steps = rng.randint(1, side)
        x = left + rng.randint(0, side - steps * dx)
        y = top + rng.randint(0, side - steps * abs(dy)) + steps * (dy < 0)
        start, end = rng.sample([(x, y), (x + steps * dx, y + steps * dy)], 2)
        segments.append(Segment(*start, *end))
    rng.shuffle(segments)
    return _as_text(segments)


def _as_text(segments: list[Segment]) -> str:
    return "\n".join(
        f"{x1},{y1} -> {x2},{y2}" for x1, y1, x2, y2 in dict.fromkeys(segments)
    )
