"""Pocas cajas, que comparten caras, se rozan y se tragan unas a otras."""

from random import Random

from pasoapaso.y2021.day22.generate import line
from pasoapaso.y2021.day22.solution import Box, Step, touch

REGION: Box = ((-50, 51),) * 3
REACH = 49  # Ninguna caja de verdad llega al borde de la región, ni lo cruza.


def fair(steps: list[Step], text: str) -> bool:
    """Cajas distintas y con grosor: primero las de dentro, luego las de fuera.

    Hay alguna dentro, y cada tanda empieza encendiendo.
    """
    near = [step for step in steps if touch(step.box, REGION)]
    far = steps[len(near) :]
    return (
        2 <= len(steps) == len({step.box for step in steps})
        and bool(near)
        and near == steps[: len(near)]
        and all(step.on for step in near[:1] + far[:1])
        and all(a >= -REACH and b - 1 <= REACH for s in near for a, b in s.box)
        and all(b - a > 1 for step in steps for a, b in step.box)
        and text.split("\n")
        == [line(s.on, [(a, b - 1) for a, b in s.box]) for s in steps]
    )


def invent(rng: Random, level: int) -> str:
    """Un racimo en el centro o en un rincón y, quizá, otro lejos."""
    starts = rng.choices([-REACH, -4, 0, REACH - 7], k=3)
    near = [list(range(start, start + 8)) for start in starts]
    lines = cluster(rng, near, 2 + 2 * level // 3)
    if level > 3:
        # Solo un eje tiene por qué quedar fuera: los otros pueden cruzar el 0.
        sides = [rng.choice([[-1], [1]]), [-1, 1], rng.choice([[-1], [-1, 1]])]
        far = [marks(rng, signs) for signs in rng.sample(sides, 3)]
        lines += cluster(rng, far, level // 2)
    return "\n".join(lines)


def marks(rng: Random, signs: list[int]) -> list[int]:
    """Coordenadas lejanas con esos signos, contiguas de dos en dos."""
    ends = [rng.choice(signs) * rng.randint(1000, 60_000) for _ in range(3)]
    return sorted({end + extra for end in ends for extra in (0, 1)})


def cluster(rng: Random, axes: list[list[int]], amount: int) -> list[str]:
    """Pasos cuyas cajas empiezan y acaban en esas coordenadas."""
    lines = []
    for at in range(amount):
        ends = (rng.sample(axis, 2) for axis in axes)
        box = [(min(pair), max(pair)) for pair in ends]
        lines.append(line(at == 0 or rng.random() < 0.6, box))
    return lines
