"""Cuando hay varios repartos, puede que todos den el mismo producto.

De un reparto se pasa a cualquier otro con corros de campos, en los que cada uno
se muda a la columna del siguiente. Basta ver que ningún corro lo cambia.
"""

from pasoapaso.elimination import assign
from pasoapaso.y2020.day16.model import Ticket

Moves = dict[int, set[int]]  # Adónde puede mudarse el campo de cada columna.


def harmless_choice(
    options: dict[str, set[int]], wanted: list[str], ours: Ticket
) -> dict[str, int] | None:
    """Un reparto, si con todos multiplican lo mismo los campos `wanted`."""
    zeros = {at for at, value in enumerate(ours) if not value}
    if owners := assign(options | {f: options[f] - zeros for f in wanted}):
        moves = {at: options[field] for at, field in owners.items()}
        counted = {at for at, field in owners.items() if field in wanted}
        if not _keeps_product(moves, counted, ours):
            return None
    else:  # Algún cero entra siempre en el producto.
        owners = assign(options) or {}
    return {field: at for at, field in owners.items()}


def _keeps_product(moves: Moves, counted: set[int], ours: Ticket) -> bool:
    """Si todos los caminos de una columna a otra lo multiplican por igual."""
    # Aquí, porque tarda en cargar y las entradas de verdad no lo necesitan.
    from fractions import Fraction

    pending = set(moves)
    while pending:
        root = min(pending)
        ring = _reaching(root, moves, pending)
        factors, queue = {root: Fraction(1)}, [root]
        for at in queue:
            for other in moves[at] & ring:
                factor = factors[at]
                if at in counted:
                    factor *= Fraction(ours[other], ours[at])
                if other not in factors:
                    queue.append(other)
                if factors.setdefault(other, factor) != factor:
                    return False
        pending -= factors.keys()
    return True


def _reaching(goal: int, moves: Moves, columns: set[int]) -> set[int]:
    """De esas columnas, las que llegan hasta `goal` de mudanza en mudanza."""
    found, rest = [goal], columns - {goal}
    for at in found:
        nearer = {other for other in rest if at in moves[other]}
        found += nearer
        rest -= nearer
    return set(found)
