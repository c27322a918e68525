"""Los bordes buscan pareja, las piezas encajan y los monstruos asoman."""

from functools import partial

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Link,
    Mark,
    Span,
    Table,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day20 import solution
from pasoapaso.y2020.day20.assembly import Piece, mosaics, stitch
from pasoapaso.y2020.day20.building import building, laid_out
from pasoapaso.y2020.day20.explain import (
    MOST_NAMED,
    naming,
    partners,
    why_paired,
)
from pasoapaso.y2020.day20.hunting import hunting
from pasoapaso.y2020.day20.panels import (
    BORDER,
    INSIDE,
    TURNS,
    Desk,
    affordable,
    legend,
)
from pasoapaso.y2020.day20.pieces import (
    Owners,
    Picture,
    Tiles,
    edges,
    find_owners,
    orientations,
)

PAIRING = legend("", "Borde sin pareja", "Borde con pareja")
EDGES_FIRST = BORDER, INSIDE  # Aquí, el protagonista es el borde.
ARROWS = "↑→↓←"
CORNERS = [
    f"{row} a la {side}"
    for row in ("Arriba", "Abajo")
    for side in ("izquierda", "derecha")
]


def part1(tiles: Tiles) -> Frames:
    """Cada pieza busca sus bordes en las demás; las esquinas se delatan."""
    owners, desk = find_owners(tiles), Desk.of(list(tiles.values()))
    pieces = [Piece(name, 0, picture) for name, picture in tiles.items()]
    slots = {name: slot for slot, name in enumerate(tiles)}
    explain = partial(why_paired, desk, pieces, owners)
    for slot, piece in enumerate(pieces):
        desk.put(slot, piece.picture, inks=(BORDER, BORDER))
    shown = dict(thin(pieces, affordable(len(desk.cells), 300)))
    suspects: list[Mark] = []
    for slot, (name, _, picture) in enumerate(pieces):
        lone = _lone_sides(picture, owners)
        desk.put(slot, picture, lone, EDGES_FIRST)
        if is_corner := any((side + 1) % 4 in lone for side in lone):
            suspects.append(desk.outline(slot, "bad"))
        if slot not in shown:
            continue
        mates = [partners(owners, name, edge) for edge in edges(picture)]
        links = [
            Link(
                *desk.centre(slot), *desk.centre(slots[other]), "ink", "", True
            )
            for others in mates
            for other in others[:MOST_NAMED]
        ]
        marks = [desk.outline(slot, "ink"), *suspects[-8:], *links]
        yield Frame(
            f"La pieza {name} {_verdict(len(lone), is_corner)}",
            [
                desk.grid(PAIRING, "Tal como vienen", marks, explain),
                _edge_table(name, picture, mates),
            ],
            stats={"Piezas": slot + 1, "Esquinas": len(suspects)},
            step=slot + 1,
            state=partial(_lone_edges, pieces[: slot + 1], owners),
        )
    yield _framed(tiles, owners)


def part2(tiles: Tiles) -> Frames:
    """Primero el montaje; después, los monstruos."""
    mosaic = next(mosaics(tiles))
    yield from building(tiles, mosaic)
    yield from hunting(stitch(mosaic), solution.part2(tiles), len(mosaic) + 1)


def sea(tiles: Tiles) -> Frames:
    """Solo los monstruos."""
    return hunting(stitch(next(mosaics(tiles))), solution.part2(tiles))


def jigsaw(tiles: Tiles) -> Frames:
    """Solo el montaje."""
    return building(tiles, next(mosaics(tiles)))


def poses(tiles: Tiles) -> Frames:
    """Las ocho posturas de la primera pieza, y adónde va a parar un borde."""
    picture = next(iter(tiles.values()))
    size, top = len(picture), picture[0]
    keys = legend("", "El borde que seguimos", "")
    before = Desk(1, 1, size)
    before.put(0, picture, [0])
    for turn, pose in enumerate(orientations(picture)):
        side = [e in (top, top[::-1]) for e in edges(pose)].index(True)
        after = Desk(1, 1, size)
        after.put(0, pose, [side])
        way = "igual" if edges(pose)[side] == top else "al revés"
        yield Frame(
            f"Postura {turn + 1} de 8, {TURNS[turn]}: el borde se lee {way}, "
            f"«{edges(pose)[side]}».",
            [
                before.grid(keys, "Tal como viene"),
                after.grid(keys, f"Postura {turn + 1}"),
            ],
        )


def _lone_sides(picture: Picture, owners: Owners) -> list[int]:
    return [
        s for s, edge in enumerate(edges(picture)) if len(owners[edge]) == 1
    ]


def _verdict(lone: int, is_corner: bool) -> str:
    if not lone:
        return "encuentra pareja para sus cuatro bordes."
    place = "¡es una esquina!" if is_corner else "va en el contorno."
    return f"tiene {count(lone, 'borde')} sin pareja: {place}"


def _edge_table(name: int, picture: Picture, mates: list[list[int]]) -> Table:
    rows: list[list[Cell]] = [
        [arrow, edge, naming(others) if others else Span("nadie", "active")]
        for arrow, edge, others in zip(
            ARROWS, edges(picture), mates, strict=True
        )
    ]
    return Table(["", "Borde", "Lo comparte"], rows, title=f"Pieza {name}")


def _framed(tiles: Tiles, owners: Owners) -> Frame:
    """Ya montadas, los bordes sin pareja forman el marco."""
    answer, mosaic = solution.part1(tiles), next(mosaics(tiles))
    desk, names = Desk.of(list(tiles.values())), solution.corners(mosaic)
    marks = []
    for slot, (name, _, picture) in enumerate(mosaic):
        desk.put(slot, picture, _lone_sides(picture, owners), EDGES_FIRST)
        if name in names:
            marks.append(desk.outline(slot, "bad"))
    explain = partial(why_paired, desk, mosaic, owners)
    rows: list[list[Cell]] = [
        [place, str(name)] for place, name in zip(CORNERS, names, strict=True)
    ]
    return Frame(
        "Al montarlas, los bordes sin pareja quedan por fuera. Las esquinas "
        f"dan {' × '.join(map(str, names))} = {number(answer)}.",
        [
            desk.grid(PAIRING, "Ya montadas", marks, explain),
            Table(["Dónde", "Pieza"], rows, title="Las esquinas"),
        ],
        stats={"Piezas": len(mosaic), "Esquinas": len(names)},
        answer=answer,
        state=partial(laid_out, mosaic, desk.across),
    )


def _lone_edges(pieces: list[Piece], owners: Owners) -> str:
    lines = (
        f"{p.number}: {len(_lone_sides(p.picture, owners))}" for p in pieces
    )
    return titled("Bordes sin pareja de cada pieza", lines)
