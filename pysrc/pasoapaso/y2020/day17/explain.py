"""Por qué un cubo vive, o no, en el ciclo siguiente."""

from collections import Counter
from itertools import product

from pasoapaso.scenes import Explanation, Mark, Role
from pasoapaso.spanish import count, listing, number, vector
from pasoapaso.y2020.day17.atlas import Atlas, Place
from pasoapaso.y2020.day17.classes import Class, World, class_of, copies

MOST_NAMED = 4  # Con más cortes, el desglose no ayuda.


def why(atlas: Atlas, world: World, column: int, row: int) -> Explanation:
    """Los vecinos vivos del cubo de esa casilla, y lo que le harán."""
    x, y, place = atlas.cube_at(column, row)
    if place is None:
        return Explanation("El corte z = 0 es el espejo: no tiene pareja.")
    behind = _behind(atlas, world, x, y, place)
    unseen = (0,) * (atlas.dimensions - 2 - len(place))
    hidden = max(behind, key=behind.__getitem__, default=unseen)
    xs, ys = range(x - 1, x + 2), range(y - 1, y + 2)

    neighbours: Counter[tuple[int, int, Place]] = Counter()
    marks: list[Mark] = []
    deeper = _around(hidden)
    for near in product(*[(c - 1, c, c + 1) for c in place]):
        marks += atlas.outline(xs, ys, near, "ink")
        for rest, ways in deeper.items():
            if board := world.get(class_of(near + rest)):
                for at in product(xs, ys):
                    neighbours[*at, near] += ways * atlas.holds(board, *at)
    neighbours[x, y, place] -= bool(behind)
    neighbours = +neighbours

    cells: list[tuple[int, int, Role]] = [
        (*cell, "active")
        for cube in neighbours
        if (cell := atlas.cell_of(*cube))
    ]
    name = vector((x, y, *place, *hidden))
    if not unseen:
        state = f"El cubo {name} está {'vivo' if behind else 'apagado'}."
    elif behind:
        alive = count(sum(behind.values()), "cubo vivo", "cubos vivos")
        state = f"Detrás de esta casilla hay {alive}. Tomemos {name}."
    else:
        state = f"Detrás de esta casilla no vive nadie. Tomemos {name}."
    crowd = neighbours.total()
    seen = (
        f"De sus {number(3**atlas.dimensions - 1)} vecinos, "
        + {0: "no vive ninguno", 1: "vive 1"}.get(
            crowd, f"viven {number(crowd)}"
        )
        + _by_slice(neighbours)
    )
    text = f"{state} {seen}: {_fate(bool(behind), crowd)}."
    return Explanation(text, cells, marks)


def slice_name(place: Place) -> str:
    """«z=1, w=−2»."""
    pairs = zip("zw", place, strict=False)
    return ", ".join(f"{axis}={number(c)}" for axis, c in pairs)


def _behind(
    atlas: Atlas, world: World, x: int, y: int, place: Place
) -> dict[Class, int]:
    """Los vivos que caen en una casilla, según sus coordenadas ocultas."""
    shown = Counter(class_of(place))
    found = {}
    for kind, board in world.items():
        if atlas.holds(board, x, y) and shown <= Counter(kind):
            hidden = class_of((Counter(kind) - shown).elements())
            found[hidden] = copies(hidden)
    return found


def _around(kind: Class) -> Counter[Class]:
    """Cuántos cortes de cada clase hay en el bloque que rodea a uno."""
    ways: Counter[Class] = Counter({(): 1})
    for c in kind:
        before, ways = ways, Counter()
        for (start, amount), near in product(before.items(), (c - 1, c, c + 1)):
            ways[class_of((*start, near))] += amount
    return ways


def _by_slice(neighbours: Counter[tuple[int, int, Place]]) -> str:
    slices: Counter[Place] = Counter()
    for (*_, place), amount in neighbours.items():
        slices[place] += amount
    if not 0 < len(slices) <= MOST_NAMED or () in slices:
        return ""
    names = [slice_name(place).replace(",", "") for place in slices]
    if len(names) == 1:
        return f" (en {names[0]})"
    parts = (
        f"{number(amount)} en {name}"
        for name, amount in zip(names, slices.values(), strict=True)
    )
    return f" ({listing(parts)})"


def _fate(alive: bool, crowd: int) -> str:
    if not alive:
        return "nacerá" if crowd == 3 else "no son 3, así que seguirá apagado"
    if crowd < 2:
        return "no llega a 2, así que se apagará"
    return "seguirá vivo" if crowd <= 3 else "pasan de 3, así que se apagará"
