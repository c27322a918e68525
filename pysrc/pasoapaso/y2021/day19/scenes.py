"""El mapa, escáner a escáner, y sus dos puntos más alejados."""

from functools import partial

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    thin,
    titled,
)
from pasoapaso.spanish import count, number, vector
from pasoapaso.y2021.day19.camera import corners, framing
from pasoapaso.y2021.day19.docking import (
    ANGLE,
    MAP_KEYS,
    MOMENTS,
    Docking,
    Moment,
    alone,
    cube,
    floor,
    overview,
    sample,
    skeleton,
)
from pasoapaso.y2021.day19.figures import (
    ballot,
    distances,
    formula,
    rotations,
    suspects,
)
from pasoapaso.y2021.day19.geometry import Cloud, Vector, minus
from pasoapaso.y2021.day19.solution import (
    DIAGONALS,
    Placement,
    assemble,
    shadows,
)

__all__ = [
    "ballot",
    "distances",
    "orbit",
    "part1",
    "part2",
    "rotations",
    "suspects",
]

MOST_DOCKINGS = 45


def part1(scanners: list[Cloud], *, overlap: int = 12) -> Frames:
    """Cada escáner gira, se acerca y encaja."""
    placed: list[Placement] = []
    failure = None
    try:
        placed.extend(assemble(scanners, overlap))
    except NoSolution as error:
        failure = error
    known: set[Vector] = set()
    totals = []
    for each in placed:
        known.update(each.beacons)
        totals.append(len(known))
    box = corners(known | {each.pose.position for each in placed})
    camera = framing(box, ANGLE)
    anchors = {each.scanner: each for each in placed}
    shown = {
        done + 1: Docking(anchors[new.anchor], new, scanners[new.scanner])
        for done, new in thin(placed[1:], MOST_DOCKINGS)
    }
    swept = [spot for docking in shown.values() for spot in docking.extent()]
    lens = framing(cube(scanners[0]) + swept, ANGLE)

    def frame(caption: str, close: Plot, marks: list[Mark], done: int) -> Frame:
        return Frame(
            caption,
            [close, camera.plot(marks, MAP_KEYS, "El mapa")],
            {"Escáneres": done, "Balizas": totals[done - 1]},
            step=done,
            state=partial(_as_text, placed, done),
        )

    close, marks = alone(lens, scanners[0]), overview(camera, box, placed[:1])
    seen = count(totals[0], "baliza")
    yield frame(f"El escáner 0 fija los ejes. Ve {seen}.", close, marks, 1)
    for done, docking in shown.items():
        anchor, new, _ = docking
        common = len(set(anchor.beacons).intersection(new.beacons))
        marks = overview(camera, box, placed[:done])
        for moment in MOMENTS:
            close = docking.draw(lens, moment)
            caption = _caption(new, moment, common)
            extra: list[Mark] = []
            if moment.moved == 1:
                done += 1
                marks = overview(camera, box, placed[:done])
                caption += f" Ya hay {number(totals[done - 1])} en el mapa."
                extra = [
                    camera.dots(sample(new.beacons), "c2"),
                    Point(
                        *camera.at(new.pose.position), "c2", str(new.scanner)
                    ),
                ]
            at = camera.at(anchor.pose.position)
            host = Point(*at, "strong", str(anchor.scanner))
            yield frame(caption, close, [*marks, host, *extra], done)
    if failure:
        yield frame(str(failure), close, marks, len(placed))
        raise failure
    caption = f"El mapa completo tiene {count(len(known), 'baliza')}."
    if len(shown) < len(placed) - 1:
        caption += f" Has visto {len(shown)} de los {len(placed) - 1} encajes."
    yield frame(caption, close, marks, len(placed))._replace(answer=len(known))


def part2(scanners: list[Cloud], *, overlap: int = 12) -> Frames:
    """Los dos escáneres extremos en cada diagonal, y el camino entre ellos."""
    placed = list(assemble(scanners, overlap))
    positions = [each.pose.position for each in placed]
    box = corners(positions)
    camera = framing(box, ANGLE)
    ground = floor(camera, box) + [
        camera.line([(x, y, z), (x, y, box[0][2])], "muted")
        for x, y, z in sample(positions)
    ]
    ground.append(camera.dots(sample(positions), "strong"))
    lines = [shadows(positions, diagonal) for diagonal in DIAGONALS]
    spans = [max(line) - min(line) for line in lines]
    for step, row in enumerate([0, 1, 2, 3, spans.index(max(spans))]):
        line, last = lines[row], step == len(lines)
        low, high = (placed[line.index(end(line))] for end in (min, max))
        a, b = low.pose.position, high.pose.position
        stairs = [a, (b[0], a[1], a[2]), (b[0], b[1], a[2]), b]
        marks = [*ground, camera.line(stairs, "active")] + [
            Point(*camera.at(end.pose.position), "active", str(end.scanner))
            for end in (low, high)
        ]
        ends = f"el escáner {low.scanner} y el {high.scanner}"
        legs = " + ".join(number(abs(leg)) for leg in minus(a, b))
        caption = (
            f"Los más alejados son {ends}: {legs} = {number(spans[row])}."
            if last
            else f"En {_sum(DIAGONALS[row])}, los extremos son {ends}, con "
            f"{number(spans[row])} de diferencia."
        )
        keys = [Key("Escáneres", "strong"), Key("Camino", "active")]
        yield Frame(
            caption,
            [camera.plot(marks, keys), _rulers(lines, row)],
            {"Suma": _sum(DIAGONALS[row]), "Diferencia": spans[row]},
            answer=spans[row] if last else None,
            state=partial(_as_text, placed, len(placed)),
        )


def orbit(scanners: list[Cloud], *, views: int = 12) -> Frames:
    """El mapa terminado, con la cámara girando a su alrededor."""
    placed = list(assemble(scanners, 12))
    beacons = sorted({beacon for each in placed for beacon in each.beacons})
    box = corners(beacons)
    angles = [ANGLE + 4 * view for view in range(views)]
    wide = framing(box, *angles)
    for angle in angles:
        camera = wide._replace(angle=angle)
        marks = [*floor(camera, box), camera.dots(beacons, "plain")]
        plot = camera.plot(marks + skeleton(camera, placed), MAP_KEYS, "", 1.1)
        yield Frame(f"La cámara ha girado {round(angle - ANGLE)}°.", [plot])


def _caption(new: Placement, moment: Moment, common: int) -> str:
    name = f"El escáner {new.scanner}"
    if moment.turned < 1:
        return (
            f"{name} comparte {common} balizas con el {new.anchor}. Su giro "
            f"es {formula(new.pose.rotation)}."
        )
    if moment.moved < 1:
        return (
            f"{name} ya está bien orientado: las {common} líneas son "
            "paralelas y miden lo mismo."
        )
    where = vector(new.pose.position)
    return f"{name} encaja en {where}: coinciden {common} balizas."


def _sum(diagonal: Vector) -> str:
    _, y, z = ("+" if sign > 0 else "−" for sign in diagonal)
    return f"x {y} y {z} z"


def _rulers(lines: list[list[int]], active: int) -> Plot:
    """Una recta por diagonal, con la sombra de cada escáner."""
    marks: list[Mark] = []
    for row, line in enumerate(lines):
        if row == active:
            marks.append(Link(min(line), row, max(line), row, "active"))
        dots = [(value, row) for value in line]
        marks.append(Path(dots, "strong" if row == active else "plain", True))
    low, high = min(map(min, lines)), max(map(max, lines))
    margin = (high - low) / 30 or 1
    names = [(row, _sum(each)) for row, each in enumerate(DIAGONALS)]
    return Plot(
        Axis(low - margin, high + margin, "Valor de la suma"),
        Axis(3.5, -0.5, ticks=names),
        marks,
        aspect=2,
    )


def _as_text(placed: list[Placement], done: int) -> str:
    positions = sorted((p.scanner, p.pose.position) for p in placed[:done])
    beacons = sorted({beacon for p in placed[:done] for beacon in p.beacons})
    scanners = (f"{n}: {x},{y},{z}" for n, (x, y, z) in positions)
    points = (f"{x},{y},{z}" for x, y, z in beacons)
    return "\n\n".join(
        [
            titled("Los escáneres, vistos desde el 0", scanners),
            titled("Las balizas, vistas desde el 0", points),
        ]
    )
