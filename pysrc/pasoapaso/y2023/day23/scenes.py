"""Los paseos, uno por uno, y el más largo cosido trozo a trozo."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pasoapaso.scenes import Frame, Frames, Key, Mark, Path, budget, thin
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2023.day23.drawing import Atlas
from pasoapaso.y2023.day23.model import GOAL, START, Forest
from pasoapaso.y2023.day23.solution import (
    SHUT,
    Walk,
    connected,
    downhill,
    metered,
    sew,
)

MOST_FRAMES = 130
SEWING = [Key("Por decidir", "muted"), Key("Cabo suelto", "strong")]


def part1(forest: Forest) -> Frames:
    """Se prueban todos los paseos, y al final queda el más largo."""
    atlas = Atlas(forest, connected(forest))

    def with_record() -> Iterator[tuple[Walk, Walk]]:
        best = 0, 0
        for walk in downhill(forest, atlas.graph):
            best = max(best, walk)
            yield walk, best

    def frame(caption: str, tried: int, walk: Walk, best: Walk) -> Frame:
        return Frame(
            caption,
            [atlas.chart(walk[1]), atlas.lattice(walk[1])],
            {"Paseos probados": tried, "Pasos": walk[0], "Récord": best[0]},
            tried,
            state=partial(atlas.as_text, walk[1]),
        )

    junctions = count(len(atlas.spots) - 2, "cruce")
    size = f"{junctions} y {count(len(atlas.graph), 'pasillo')}"
    yield frame(f"El mapa se queda en {size}.", 0, (0, 0), (0, 0))
    walks = thin(with_record(), _most(atlas))
    for at, (walk, best) in walks:
        news = f"{count(walk[0], 'paso')}. El récord es {number(best[0])}."
        yield frame(f"Paseo {number(at + 1)}: {news}", at + 1, walk, best)
    if walks:
        caption = f"Probados todos, el más largo da {count(best[0], 'paso')}."
        yield frame(caption, at + 1, best, best)._replace(answer=best[0])


def part2(forest: Forest) -> Frames:
    """La costura que acabará ganando, tras decidir cada pasillo."""
    atlas = Atlas(forest, connected(forest))
    graph, sizes = atlas.graph, []
    for seams in metered(graph):
        sizes.append(len(seams))
    [(steps, winner)] = seams.values()
    for at, size in thin(sizes, _most(atlas)):
        used, is_last = winner % (2 << at), at == len(graph) - 1
        loose: set[int] = set()
        for index, corridor in enumerate(graph):
            if used >> index & 1:
                loose ^= {corridor.a, corridor.b}
        yield Frame(
            f"Queda un solo trozo: un paseo de {count(steps, 'paso')}."
            if is_last
            else f"Pasillo {at + 1} de {len(graph)}. Guardamos "
            f"{count(size, 'costura')}; esta es la que acabará ganando.",
            [
                atlas.chart(used),
                atlas.lattice(used, loose - {START, GOAL}, at + 1, SEWING),
            ],
            {"Pasillos decididos": at + 1, "Costuras": size},
            at + 1,
            steps if is_last else None,
            partial(atlas.as_text, used),
        )


def shrinking(forest: Forest) -> Frames:
    """Los pasillos se tensan como cuerdas, y queda el grafo."""
    atlas = Atlas(forest, connected(forest))
    for stage in range(8):
        marks: list[Mark] = []
        for trail in atlas.trails:
            (x0, y0), (x1, y1), last = trail[0], trail[-1], len(trail) - 1
            points = [
                (
                    round(x + (x0 + (x1 - x0) * at / last - x) * stage / 8, 1),
                    round(y + (y0 + (y1 - y0) * at / last - y) * stage / 8, 1),
                )
                for at, (x, y) in enumerate(trail)
            ]
            marks.append(Path(points, "active"))
        panels = atlas.chart(0), atlas.plot([*marks, *atlas.nodes()])
        yield Frame("Tiramos de cada pasillo por sus dos puntas.", panels)
    caption = "De cada pasillo solo queda su longitud."
    yield Frame(caption, [atlas.chart(0), atlas.lattice(-1)])


def twins(forest: Forest) -> Frames:
    """Dos comienzos que pisan cruces distintos y dejan el mismo porvenir."""
    atlas = Atlas(forest, connected(forest))
    exits = [
        (origin, to, 1 << at)
        for at, (a, b, _) in enumerate(atlas.graph)
        for origin, to in ((a, b), (b, a))
    ]
    walks = [([START], 0)]
    known: dict[tuple[int, frozenset[int]], int] = {}
    for route, used in walks:
        alive = [GOAL]
        for junction in alive:
            near = {to for origin, to, _ in exits if origin == junction}
            alive += sorted(near - {*route, *alive})
        future = route[-1], frozenset(alive)
        if (
            future in known
            and len(route) > 5
            and len(alive) < len(atlas.spots) - len(route)
        ):
            break
        known.setdefault(future, used)
        walks += [
            ([*route, to], used | bit)
            for origin, to, bit in exits
            if origin == route[-1] and to in alive and to != GOAL
        ]
    legend = [Key("Aún unido a la meta", "strong")]
    yield Frame(
        f"A los dos les quedan los mismos {len(alive) - 1} cruces.",
        [
            atlas.lattice(walk, alive, None, legend)
            for walk in (known[future], used)
        ],
    )


def classes(forest: Forest, *, decided: int) -> Frames:
    """Todas las costuras que se guardan a medio camino."""
    atlas = Atlas(forest, connected(forest))
    [seams] = islice(sew(atlas.graph), decided - 1, decided)
    for nth, (mates, (steps, used)) in enumerate(seams.items(), 1):
        loose = [j for j, mate in enumerate(mates) if mate not in (j, SHUT)]
        pairs = (
            f"{atlas.name(j)}–{atlas.name(mates[j])}"
            for j in loose
            if j < mates[j]
        )
        yield Frame(
            f"Clase {nth} de {len(seams)}: {listing(pairs)}; {steps} pasos.",
            [atlas.lattice(used, set(loose) - {START}, decided, SEWING)],
        )


def _most(atlas: Atlas) -> int:
    return budget(MOST_FRAMES, len(atlas.forest.cells) + 300 * len(atlas.graph))
