"""Visores con los cables cruzados al azar, cada uno a su manera."""

from random import Random

from pasoapaso.y2021.day08.wiring import SHAPES, WIRES


def generate(rng: Random, size: int) -> str:
    """Las notas de `size` visores."""
    return "\n".join(
        entry(rng, rng.choices(range(10), k=4)) for _ in range(size)
    )


def entry(rng: Random, digits: list[int]) -> str:
    """La línea de un visor que intenta mostrar esas cifras."""
    crossed = dict(zip(WIRES, rng.sample(WIRES, len(WIRES)), strict=True))

    def spell(digit: int) -> str:
        wires = [crossed[segment] for segment in sorted(SHAPES[digit])]
        return "".join(rng.sample(wires, len(wires)))

    patterns = map(spell, rng.sample(range(10), 10))
    return " ".join([*patterns, "|", *map(spell, digits)])
