"""Cuevas grandes que se tocan: entre ellas se puede ir y venir sin fin."""

from pasoapaso.errors import NoSolution
from pasoapaso.spanish import quote
from pasoapaso.y2021.day12.model import Cave, Caves

Hall = list[Cave]  # Dos o más cuevas grandes, unidas sin pasar por pequeñas.


class Endless(NoSolution):
    """Alguna ruta pasa por un grupo de cuevas grandes."""

    def __init__(self, hall: Hall) -> None:
        self.pair = a, b = hall[0], hall[1]
        super().__init__(
            f"Hay infinitas rutas: {quote(a)} y {quote(b)} son grandes y "
            "vecinas, y se puede ir y venir entre ellas sin fin antes de salir."
        )


def find_halls(caves: Caves) -> list[Hall]:
    """Todos los grupos. En cada uno, las dos primeras cuevas son vecinas."""
    halls, seen = [], set()
    for first in filter(str.isupper, caves):
        if first in seen:
            continue
        seen.add(first)
        hall = [first]
        for cave in hall:  # La lista crece mientras la recorremos.
            new = [c for c in caves[cave] if c.isupper() and c not in seen]
            seen.update(new)
            hall += new
        if len(hall) > 1:
            halls.append(hall)
    return halls


def simplified(caves: Caves, halls: list[Hall], opened: int = 0) -> Caves:
    """El plano sin esos grupos, salvo los `opened` primeros, ya fundidos."""
    if not halls:
        return caves
    closed = {cave for hall in halls[opened:] for cave in hall}
    alias = {cave: hall[0] for hall in halls[:opened] for cave in hall}
    near: dict[Cave, set[Cave]] = {}
    for cave in caves.keys() - closed:
        near.setdefault(alias.get(cave, cave), set()).update(
            alias.get(other, other) for other in set(caves[cave]) - closed
        )
    return {cave: sorted(near[cave] - {cave}) for cave in sorted(near)}
