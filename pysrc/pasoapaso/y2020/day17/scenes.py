"""El espacio, ciclo a ciclo y corte a corte."""

from functools import partial, reduce
from heapq import nlargest
from itertools import product
from math import prod
from operator import or_

from pasoapaso.bits import positions
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Panel,
    Ramp,
    Table,
    grid_text,
)
from pasoapaso.spanish import SUPERSCRIPTS, count, number, vector
from pasoapaso.y2020.day17.atlas import Atlas, lay_out
from pasoapaso.y2020.day17.classes import (
    Class,
    World,
    census,
    class_of,
    copies,
    how_many,
    worlds,
)
from pasoapaso.y2020.day17.explain import slice_name, why
from pasoapaso.y2020.day17.figures import families, savings, sums, votes, waste
from pasoapaso.y2020.day17.model import Seed

__all__ = [
    "families",
    "part1",
    "part2",
    "savings",
    "slices",
    "sums",
    "votes",
    "waste",
]

CUBES = [Key("", "empty", "."), Key("", "strong", "#")]
MOST_CLASSES = 8  # En la tabla.
MOST_CHARACTERS = 1_000_000  # Un estado mayor no se ofrece para copiar.


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> Frames:
    """Todos los cortes z, con los reflejos atenuados."""
    return _life(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> Frames:
    """Una cuadrícula de cortes: z a lo ancho y w a lo alto."""
    return _life(seed, dimensions, cycles)


def slices(
    seed: Seed,
    *,
    dimensions: int = 3,
    cycles: int = 2,
    mirrors: int = 0,
    framed: int = 0,
) -> Frames:
    """Los cortes, sin más; con `framed`, sobre el contorno de la entrada."""
    atlas = lay_out(seed, dimensions, cycles)
    xs, ys = map(range, seed.sides(2, 0))
    frame = atlas.outline(xs, ys, (0,) * (dimensions - 2), "active")
    for cycle, world in enumerate(_history(atlas)):
        grid = _grid(atlas, world, bool(mirrors))
        caption = _headline(cycle, census(world))
        yield Frame(caption, [grid._replace(marks=frame if framed else ())])


def _life(seed: Seed, dimensions: int, cycles: int) -> Frames:
    atlas = lay_out(seed, dimensions, cycles)
    for cycle, world in enumerate(_history(atlas)):
        alive = census(world)
        panels: list[Panel] = [_grid(atlas, world, mirrors=True)]
        caption = [_headline(cycle, alive)]
        stats = {"Ciclo": cycle, "Vivos": alive}
        if dimensions > 2:
            middle = world.get((0,) * (dimensions - 2), 0)
            stats["En el corte inicial"] = middle.bit_count()
            stats["Cortes con vida"] = sum(map(copies, world))
        if dimensions == 4:
            panels.append(_headcounts(atlas, world))
        elif dimensions > 4:
            stats["Clases con vida"] = len(world)
            panels.append(_ranking(world))
            caption.append(
                f"Ocupan {count(sum(map(copies, world)), 'corte')} de "
                f"{count(len(world), 'clase')}. Cada recuadro superpone los "
                "que tienen su z y su w."
            )
        if atlas.is_partial:
            caption.append("Solo se dibuja el centro del espacio.")
        printed = len(world) if dimensions > 4 else sum(map(copies, world))
        copyable = printed * prod(seed.sides(2, cycle)) <= MOST_CHARACTERS
        yield Frame(
            " ".join(caption),
            panels,
            stats=stats,
            answer=alive if cycle == cycles else None,
            state=partial(_as_text, atlas, world, cycle) if copyable else None,
        )


def _history(atlas: Atlas) -> list[World]:
    seed, dimensions, cycles = atlas.seed, atlas.dimensions, atlas.cycles
    boards = sum(how_many(dimensions, cycle) for cycle in range(cycles + 1))
    states = worlds(seed, dimensions, cycles)
    first = next(states)  # Si ni siquiera se puede calcular, eso va primero.
    size = 200 + prod(seed.sides(2, cycles)) // 7
    afford("Dibujar todos los ciclos", memory=boards * size)
    return [
        atlas.centred(first, 0),
        *(atlas.centred(world, c) for c, world in enumerate(states, 1)),
    ]


def _headline(cycle: int, alive: int) -> str:
    moment = f"Ciclo {cycle}" if cycle else "Al empezar"
    return f"{moment}: {count(alive, 'cubo vivo', 'cubos vivos')}."


def _grid(atlas: Atlas, world: World, mirrors: bool) -> Grid:
    grid = atlas.draw(world, mirrors)
    return grid._replace(explain=partial(why, atlas, world))


def _headcounts(atlas: Atlas, world: World) -> Grid:
    """El mismo atlas, con una sola casilla por corte: sus cubos vivos."""
    amounts = [
        world.get(class_of(place), 0).bit_count()
        for row in atlas.places
        for place in filter(None, row)
    ]
    top = max(*amounts, 1)
    return Grid(
        len(atlas.columns),
        bytes(-(-255 * amount // top) for amount in amounts),
        [Key("", "empty")],
        "Vivos en cada corte",
        Ramp("Cubos vivos", "1", number(top)),
        [str(amount or "") for amount in amounts],
        atlas.columns,
        atlas.rows,
    )


def _ranking(world: World) -> Table:
    def alive(kind: Class) -> int:
        return copies(kind) * world[kind].bit_count()

    rows = [
        [_compact(kind), number(copies(kind)), number(world[kind].bit_count())]
        for kind in nlargest(MOST_CLASSES, world, key=alive)
    ]
    return Table(
        ["Clase", "Cortes", "Vivos por corte"],
        rows,
        title="Las clases más pobladas (2³ abrevia 2, 2, 2)",
    )


def _compact(kind: Class) -> str:
    return " ".join(
        f"{value}{str(kind.count(value)).translate(SUPERSCRIPTS)}"
        for value in sorted(set(kind))
    )


def _as_text(atlas: Atlas, world: World, cycle: int) -> str:
    """Los cortes con vida o, desde 5D, uno por clase, dentro de su caja."""
    if not world:
        return "No queda ningún cubo vivo."
    shadow = reduce(or_, world.values())
    spots = (divmod(at, atlas.stride) for at in positions(shadow))
    ys, xs = (
        range(min(side) - atlas.cycles, max(side) + 1 - atlas.cycles)
        for side in zip(*spots, strict=True)
    )
    box = atlas._replace(xs=xs, ys=ys)
    if atlas.dimensions > 4:
        titles = {k: f"{vector(k)} × {copies(k)}" for k in world}
    else:
        span = range(-cycle, cycle + 1)
        places = (at[::-1] for at in product(span, repeat=atlas.dimensions - 2))
        titles = {p: slice_name(p) for p in places if class_of(p) in world}
    texts = []
    for place, title in titles.items():
        cells = box.crop([world[class_of(place)]])
        rows = grid_text(Grid(len(xs), cells, CUBES))
        texts.append(f"{title.replace('−', '-')}\n{rows}".lstrip())
    if atlas.dimensions > 4:
        texts.insert(0, "Un corte de cada clase, y cuántos hay iguales:")
    return "\n\n".join(texts)
