"""Pocos pasos, con etiquetas elegidas para que compartan caja."""

from random import Random

from pasoapaso.y2023.day15.generate import LETTERS, plant
from pasoapaso.y2023.day15.solution import digest, survivors


def fair(steps: list[str], text: str) -> bool:
    """Etiquetas de dos a seis letras, y al final queda alguna lente."""
    return (
        text == ",".join(steps)
        and len(steps) > 1
        and all(2 <= len(step.rstrip("-=123456789")) <= 6 for step in steps)
        and bool(survivors(steps, {}))
    )


def invent(rng: Random, level: int) -> str:
    """Todas van a una o dos cajas, y a veces una etiqueta contiene a otra."""

    def word() -> str:
        return "".join(rng.choices(LETTERS, k=rng.randint(2, 4)))

    labels: list[str] = []
    for _ in range(1 + level // 4):
        first = word()
        labels.append(first)
        for prefix in rng.choice(["", first[:2]]), "":
            # Con dos letras más no se llega a todas las cajas; con cuatro, sí.
            while digest(other := prefix + word()) != digest(first):
                pass
            labels.append(other)
    return plant(rng, labels, 3 + 3 * level, adding=0.7)
