"""El paseo no se recorre: se cose, decidiendo un pasillo tras otro.

De lo ya decidido solo importa qué cabo suelto está unido con cuál, y de las
costuras que coinciden en eso se guarda la más larga. Vale para cualquier mapa.
"""

from collections.abc import Iterator

from pasoapaso.errors import NoSolution
from pasoapaso.limits import PATIENCE, Meter, afford
from pasoapaso.states import last
from pasoapaso.y2023.day23.model import (
    GOAL,
    START,
    Corridor,
    Forest,
    corridors,
    parse,
)

__all__ = ["parse", "part1", "part2"]

Walk = tuple[int, int]  # Sus pasos, y un bit por cada pasillo que usa.


def downhill(forest: Forest, graph: list[Corridor]) -> Iterator[Walk]:
    """Todos los paseos que respetan las pendientes."""
    exits: dict[int, list[tuple[int, int, int]]] = {}
    for index, (a, b, trail) in enumerate(graph):
        for origin, to, way in (a, b, trail), (b, a, trail[::-1]):
            if forest.allows(way):
                exits.setdefault(origin, []).append((to, len(way) - 1, index))
    meter = _meter(graph)
    pending = [(START, 1 << START, 0, 0)]
    while pending:
        meter.spend(10 + len(graph) // 100)
        at, seen, steps, used = pending.pop()
        if at == GOAL:
            yield steps, used
        for to, more, index in exits.get(at, ()):
            if not seen >> to & 1:
                pending.append(
                    (to, seen | 1 << to, steps + more, used | 1 << index)
                )


# Por cruce: él mismo si está intacto, el otro cabo de su trozo, o `SHUT`.
Mates = tuple[int, ...]
Seams = dict[Mates, Walk]  # La costura más larga de cada clase.
SHUT = -1  # Ya no admite más pasillos.


def joined(mates: Mates, a: int, b: int) -> list[int] | None:
    """Los cabos tras usar un pasillo, si no crea un desvío ni un círculo."""
    far_a, far_b = mates[a], mates[b]
    if SHUT in (far_a, far_b) or far_a == b:
        return None
    after = list(mates)
    after[a] = after[b] = SHUT
    after[far_a], after[far_b] = far_b, far_a
    return after


def decide(
    seams: Seams, corridor: Corridor, bit: int, done: list[int]
) -> Seams:
    """Con ese pasillo o sin él. A los cruces de `done` no les quedan más."""
    a, b, length = corridor.a, corridor.b, corridor.steps
    is_optional = min(a, b) > GOAL  # La salida y la meta solo tienen uno.
    following: Seams = {}

    def keep(mates: list[int], walk: Walk) -> None:
        for junction in done:
            if mates[junction] not in (junction, SHUT):
                return  # Ese cabo se quedaría suelto para siempre.
            mates[junction] = SHUT
        if walk > following.get(key := tuple(mates), (-1, 0)):
            following[key] = walk

    for mates, (steps, used) in seams.items():
        if is_optional:
            keep(list(mates), (steps, used))
        if after := joined(mates, a, b):
            keep(after, (steps + length, used | bit))
    return following


def sew(graph: list[Corridor]) -> Iterator[Seams]:
    """Las costuras que siguen vivas tras decidir cada pasillo."""
    final = {j: index for index, c in enumerate(graph) for j in (c.a, c.b)}
    seams: Seams = {tuple(range(len(final))): (0, 0)}
    for index, corridor in enumerate(graph):
        done = [j for j in corridor[:2] if final[j] == index and j > GOAL]
        seams = decide(seams, corridor, 1 << index, done)
        yield seams


def connected(forest: Forest) -> list[Corridor]:
    """Los pasillos, si alguno llega a la meta."""
    graph = corridors(forest)
    if all(corridor.b != GOAL for corridor in graph):
        raise NoSolution("El bosque no deja llegar de la salida a la meta.")
    return graph


def metered(graph: list[Corridor]) -> Iterator[Seams]:
    """Lo mismo que `sew`, mientras quepa en el tiempo y en la memoria."""
    meter = _meter(graph)
    for seams in sew(graph):
        meter.spend(len(seams) * (10 + len(graph) // 16))
        size = 3 * len(seams) * (300 + 8 * len(graph))
        afford("Un mapa con tantos cruces", memory=size)
        yield seams


def _meter(graph: list[Corridor]) -> Meter:
    return Meter(
        "este mapa tiene demasiados cruces para dar con el paseo más largo. "
        "Los del puzle tienen 34, unidos por pasillos de una casilla de ancho.",
        budget=2 * PATIENCE,
        usual=5000 * len(graph),
    )


def part1(forest: Forest) -> int:
    """Los pasos del paseo más largo, sin subir ninguna pendiente."""
    if best := max(downhill(forest, connected(forest)), default=None):
        return best[0]
    raise NoSolution("Las pendientes no dejan llegar de la salida a la meta.")


def part2(forest: Forest) -> int:
    """Los pasos del paseo más largo, si las pendientes no cuentan."""
    [(steps, _)] = last(metered(connected(forest))).values()
    return steps
