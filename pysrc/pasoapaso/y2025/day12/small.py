"""Pocas regiones, pero de tamaño real: ninguna necesita la búsqueda.

Casi todos los programas que aciertan solo comparan áreas, cada uno con su
margen. Una región en la que hubiera que encajar regalos los culparía a todos.
"""

from random import Random

from pasoapaso.y2025.day12.generate import AREAS, farm
from pasoapaso.y2025.day12.solution import Farm, Region


def fair(model: Farm, text: str) -> bool:
    """Las seis formas de siempre, y cada región pegada a una de las cotas."""
    return (
        sorted(model.areas) == AREAS
        and text.count("\n") == 29 + len(model.regions)
        and all(_is_usual(model, region) for region in model.regions)
    )


def _is_usual(model: Farm, region: Region) -> bool:
    width, height, counts = region
    spare = model.spare(region)
    is_roomy = 0 <= region.boxes - sum(counts) <= 1
    return (
        30 <= min(width, height) <= max(width, height) <= 60
        and all(counts)
        and (4 * spare >= width * height if is_roomy else -9 <= spare < 0)
    )


def invent(rng: Random, level: int) -> str:
    """A menudo con lados múltiplos de 3, que las cajas llenan del todo."""
    sides = rng.choice([range(35, 51), range(36, 51, 3)])
    return farm(rng, level + 1, sides)
