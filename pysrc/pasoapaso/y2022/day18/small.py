"""Gotas mínimas: la envoltura de una burbuja, a veces rota, y algún pegote."""

from random import Random

from pasoapaso.y2022.day18.generate import as_text
from pasoapaso.y2022.day18.program import around
from pasoapaso.y2022.day18.solution import Cube


def fair(cubes: list[Cube], text: str) -> bool:
    """Coordenadas de 0 a 21, con la esquina del origen libre."""
    is_near = min(map(min, cubes)) >= 0 and max(map(max, cubes)) <= 21
    if not is_near or text != as_text(cubes):
        return False
    # Una bola no llena las esquinas de su caja, y muchos empiezan por una.
    ends = [(min(axis), max(axis)) for axis in zip(*cubes, strict=True)]
    return not any(
        all(at in end for at, end in zip(cube, ends, strict=True))
        for cube in cubes
    )


def invent(rng: Random, level: int) -> str:
    """La burbuja crece cubo a cubo, y la gota se arrima a los ejes."""
    bubble: list[Cube] = [(0, 0, 0)]
    for _ in range(rng.randint(0, level)):
        bubble.append(rng.choice(around(rng.choice(bubble))))
    shell = sorted({n for cube in bubble for n in around(cube)} - {*bubble})
    for _ in range(rng.randint(0, level)):
        shell.append(rng.choice(around(rng.choice(shell))))
    cubes = sorted(set(shell))
    rng.shuffle(cubes)
    if rng.random() < 0.3:
        cubes.pop()
    i, j, k = (
        min(axis) - rng.randint(0, 1) for axis in zip(*cubes, strict=True)
    )
    return as_text((x - i, y - j, z - k) for x, y, z in cubes)
