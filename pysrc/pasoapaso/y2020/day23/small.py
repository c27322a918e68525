"""Las entradas de verdad ya son pequeñas: estas son iguales."""

from random import Random

from pasoapaso.y2020.day23.generate import generate


def fair(cups: list[int], text: str) -> bool:
    """Las nueve tazas, y nada más."""
    return len(cups) == len(text) == 9


def invent(rng: Random, level: int) -> str:
    """Cualquier orden: cien movimientos ya pasan por todos los casos."""
    return generate(rng, 9)
