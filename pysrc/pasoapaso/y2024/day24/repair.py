"""Seguimos el plano pieza a pieza, y cambiamos cables donde nos atascamos.

Llegar al final demuestra que el circuito es el del plano, con cualquier x e y.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

PAIRS = 4


class Piece(NamedTuple):
    """Una puerta del plano. En vez de cables, nombra papeles: «s05», «z05»."""

    bit: int
    op: str
    a: str
    b: str
    role: str


def adder(bits: int) -> list[Piece]:
    """El plano de un sumador, desde el bit 0. El último acarreo es una z."""
    plan = []
    for bit in range(bits):
        x, y, z, s, g, p, c = (f"{letter}{bit:02}" for letter in "xyzsgpc")
        carry = f"c{bit + 1:02}" if bit + 1 < bits else f"z{bits:02}"
        rows = [("XOR", x, y, s), ("AND", x, y, g), ("XOR", s, c, z)]
        rows += [("AND", s, c, p), ("OR", g, p, carry)]
        if bit == 0:
            rows = [("XOR", x, y, z), ("AND", x, y, carry)]
        plan += [Piece(bit, *row) for row in rows]
    return plan


def conjunction(bits: int) -> list[Piece]:
    """El plano de «x AND y», que es lo que repara el ejemplo del enunciado."""
    return [
        Piece(bit, "AND", f"x{bit:02}", f"y{bit:02}", f"z{bit:02}")
        for bit in range(bits)
    ]


# Dada una operación y los cables que lee, el cable que escribe esa puerta.
Wiring = dict[tuple[str, frozenset[str]], str]
Names = dict[str, str]  # El cable que hace cada papel.
Swaps = dict[str, str]  # Cada cable intercambiado, con su pareja.


def walk(
    plan: list[Piece], wiring: Wiring, swaps: Swaps
) -> tuple[Names, Piece | None]:
    """Los papeles repartidos, y la primera pieza que no encaja, si la hay."""
    names: Names = {}
    for piece in plan:
        _, op, a, b, role = piece
        wire = wiring.get((op, frozenset((names.get(a, a), names.get(b, b)))))
        if wire is None:
            return names, piece
        names[role] = swaps.get(wire, wire)
        if role[0] == "z" and names[role] != role:
            return names, piece
    return names, None


def remedies(
    piece: Piece, names: Names, wiring: Wiring, wide: bool
) -> Iterator[list[tuple[str, str]]]:
    """Las formas de desatascar esa pieza; sin `wide`, con un solo cambio."""
    if piece.role in names:  # La puerta existe, pero no escribe su z.
        yield [(names[piece.role], piece.role)]
        return
    ours = {names.get(role, role) for role in (piece.a, piece.b)}
    for op, theirs in wiring:
        if op == piece.op and len(theirs) == 2 and (wide or ours & theirs):
            for order in permutations(sorted(theirs - ours)):
                yield list(zip(sorted(ours - theirs), order, strict=True))


def repairs(
    plan: list[Piece], wiring: Wiring, swaps: Swaps, wide: bool
) -> Iterator[Swaps]:
    """Las formas de completar `swaps` con las que encaja el plano entero."""
    names, stuck = walk(plan, wiring, swaps)
    if stuck is None:
        yield swaps
        return
    for pairs in remedies(stuck, names, wiring, wide):
        more = dict(pairs) | {b: a for a, b in pairs}
        is_free = all(w not in swaps and w[0] not in "xy" for w in more)
        if is_free and len(swaps) + len(more) <= 2 * PAIRS:
            still_wide = wide and len(pairs) == 1
            yield from repairs(plan, wiring, swaps | more, still_wide)
