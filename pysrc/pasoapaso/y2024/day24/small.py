"""Los sumadores más cortos en los que caben los cuatro cruces de siempre."""

from random import Random

from pasoapaso.y2024.day24.generate import KINDS, as_text, generate
from pasoapaso.y2024.day24.solution import Circuit, mend


def fair(circuit: Circuit, text: str) -> bool:
    """Un cruce de cada clase, cada uno en su bit, lejos de los dos extremos."""
    if text != as_text(circuit) or [*circuit.given] != sorted(circuit.given):
        return False
    plan, swaps, names = mend(circuit)
    crossed: dict[int, set[str]] = {}
    for piece in plan:
        if names[piece.role] in swaps:
            crossed.setdefault(piece.bit, set()).add(piece.role[0])
    kinds = sorted(map(sorted, crossed.values()))
    is_usual = kinds == sorted(sorted(kind[:2]) for kind in KINDS)
    return is_usual and crossed.keys().isdisjoint({0, plan[-1].bit})


def invent(rng: Random, level: int) -> str:
    """De seis bits, que caben en pantalla, y hasta de once, que tienen z10."""
    return generate(rng, max(6, 2 * level - 9))
