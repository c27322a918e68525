"""Solo importa una caja por pila: se le sigue la pista desde el final.

Deshacer una orden es una suma o una resta, levante las cajas que levante.
"""

from pasoapaso import caveats
from pasoapaso.spanish import listing
from pasoapaso.y2022.day05.model import Cargo, Move, parse

__all__ = ["Cargo", "parse"]

Place = tuple[int, int]  # Una pila, y cuántas cajas hay encima.


def origin(place: Place, moves: list[Move], flips: bool) -> Place:
    """Dónde estaba, antes de esas órdenes, la caja que acaba en `place`."""
    stack, depth = place
    for amount, source, target in reversed(moves):
        if stack == source:
            depth += amount
        elif stack == target:
            if depth >= amount:
                depth -= amount
            else:
                stack, depth = source, amount - 1 - depth if flips else depth
    return stack, depth


def tops(cargo: Cargo, flips: bool) -> str:
    """La caja que acaba arriba en cada pila."""
    stacks, moves, heights = cargo
    if empty := [at + 1 for at, height in enumerate(heights) if not height]:
        which = "la pila" if len(empty) == 1 else "las pilas"
        caveats.warn(
            f"No queda nada en {which} {listing(empty)}, y la respuesta tiene "
            "menos letras. En las entradas de verdad no pasa: ¿faltan órdenes?"
        )
    ends = [(at, 0) for at, height in enumerate(heights) if height]
    starts = (origin(end, moves, flips) for end in ends)
    return "".join(stacks[stack][-1 - depth] for stack, depth in starts)


def part1(cargo: Cargo) -> str:
    """Las cimas, si la grúa lleva las cajas de una en una."""
    return tops(cargo, flips=True)


def part2(cargo: Cargo) -> str:
    """Las cimas, si levanta todo el bloque."""
    return tops(cargo, flips=False)
