"""El disco en pisos: cada carpeta es una barra, con sus hijas colgando."""

from collections.abc import Mapping, Sequence
from functools import partial

from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Mark,
    Node,
    Plot,
    Point,
    Rect,
    Role,
    Span,
    Table,
    budget,
    diagram,
    thin,
    titled,
    tree,
    window,
)
from pasoapaso.scenes.intervals import Bar, Pin, number_line
from pasoapaso.spanish import count, number, shorten
from pasoapaso.y2022.day07.solution import (
    Session,
    folder_sizes,
    loose_sizes,
    roll_up,
    shortfall,
)

MOST_BARS, MOST_LEVELS = 400, 16
OPEN = Key("Estamos dentro", "active")


def part1(session: Session, *, limit: int = 100_000) -> Frames:
    """Las carpetas crecen línea a línea, y las pequeñas se van sumando."""
    final, steps = folder_sizes(session), session.steps
    depths = _depths(session)
    # Una carpeta es pequeña sin remedio tras la última línea que pasa por ella.
    closing = [0] * len(final)
    for at, step in enumerate(steps):
        closing[step.folder] = at + 1
    for folder in reversed(range(1, len(final))):
        parent = session.parents[folder]
        closing[parent] = max(closing[parent], closing[folder])
    legend = [OPEN, Key("Pequeña", "good"), Key("Grande", "soft")]
    most = budget(100, len(steps) * 10)
    for at, step in thin([*steps, steps[-1]], most):
        is_end = at == len(steps)
        sizes = roll_up(session.parents, loose_sizes(session, at + 1))
        small = [
            folder
            for folder, size in enumerate(final)
            if closing[folder] <= at and size <= limit
        ]
        total = sum(final[folder] for folder in small)
        roles: dict[int, Role] = dict.fromkeys(small, "good")
        if not is_end:
            roles |= dict.fromkeys(_lineage(session, step.folder), "active")
        rows: list[list[Cell]] = []
        for near in window(len(steps), at, 5):
            text = shorten(steps[near].text, 26)
            rows.append([Span(text, "active") if near == at else text])
        where = shorten(_route(session, step.folder)[::-1], 30)[::-1]
        news = "Se acaba la sesión" if is_end else f"Estamos en {where}"
        floors = _floors(session, depths, sizes, final[0], roles, legend, small)
        yield Frame(
            f"{news}. Las pequeñas suman {number(total)}.",
            [floors, Table(["Terminal"], rows)],
            {"Ocupado": sizes[0], "Pequeñas": len(small), "Suma": total},
            at + 1,
            total if is_end else None,
            partial(_report, session, sizes, at + 1),
        )


def part2(
    session: Session, *, disk: int = 70_000_000, room: int = 30_000_000
) -> Frames:
    """Las carpetas que dejarían sitio, de mayor a menor."""
    sizes, depths = folder_sizes(session), _depths(session)
    used, missing = sizes[0], shortfall(sizes[0], disk, room)
    order = sorted(range(len(sizes)), key=lambda folder: -sizes[folder])
    enough = [folder for folder in order if sizes[folder] >= missing]
    legend = [
        Key("La borramos", "active"),
        Key("Serviría", "strong"),
        Key("Se queda corta", "soft"),
    ]
    for at, folder in thin(enough, budget(60, len(sizes) * 10)):
        size, is_best = sizes[folder], at == len(enough) - 1
        roles: dict[int, Role] = dict.fromkeys(enough, "strong")
        roles[folder] = "active"
        top = max(disk, used)
        pieces = [
            Bar(0, used - size, 0, "plain", "Se queda"),
            Bar(used - size, used, 0, "active"),
            Bar(disk - room, disk, 1, "good", "Actualización"),
        ]
        gauge = number_line(
            (0, top), ["", ""], pieces, pins=[Pin(disk - room, "ink")], aspect=4
        )
        name = shorten(session.names[folder], 20)
        news = "Es la menor que sirve" if is_best else "Aún quedan otras"
        yield Frame(
            f"Faltan {number(missing)}, y «{name}» libera {number(size)}. "
            f"{news}.",
            [
                _floors(session, depths, sizes, used, roles, legend),
                gauge._replace(x=gauge.x._replace(ticks=()), title="El disco"),
            ],
            {"Faltan": missing, "Libera": size, "Sobran": size - missing},
            at + 1,
            size if is_best else None,
            partial(_report, session, sizes, len(session.steps)),
        )


def folders(session: Session) -> Frames:
    """El árbol de carpetas, con un color para cada nombre repetido."""
    names = session.names
    twins = sorted({name for name in names if names.count(name) > 1})
    roles = dict(zip(twins, CATEGORIES, strict=False))

    def node(folder: int) -> Node:
        below = (at for at, up in enumerate(session.parents) if up == folder)
        children = [node(at) for at in below if at]
        return Node(names[folder], children, roles.get(names[folder], "plain"))

    news = f"{count(len(names), 'carpeta')} y {count(len({*names}), 'nombre')}."
    yield Frame(news, [tree(node(0))])


def rising(session: Session) -> Frames:
    """De la última carpeta a la primera, cada una se suma a su madre."""
    names, parents, loose = session.names, session.parents, loose_sizes(session)
    final = roll_up(parents, loose)
    for now in range(len(names), 0, -1):
        # Las que ya han entregado lo suyo son las de `now` en adelante.
        sizes = loose.copy()
        for child in range(now, len(names)):
            sizes[parents[child]] += final[child]
        roles: dict[int, Role] = dict.fromkeys(range(now, len(names)), "muted")
        caption = "Al empezar, cada carpeta solo tiene sus archivos sueltos."
        if now < len(names):
            roles |= {now: "active", parents[now]: "strong"}
            caption = (
                f"La {now} ya está completa, y suma sus {number(final[now])} "
                f"a la {parents[now]}."
            )
        rows: list[list[Cell]] = [
            [
                str(at),
                names[at],
                str(parents[at]) if at else "",
                Span(number(size), roles[at]) if at in roles else number(size),
            ]
            for at, size in enumerate(sizes)
        ]
        yield Frame(caption, [Table(["", "Nombre", "Madre", "Lleva"], rows)])


def mosaic(session: Session) -> Frames:
    """El disco como un plano: el área de cada carpeta es lo que ocupa."""
    sizes, depths = folder_sizes(session), _depths(session)
    vacant, unspent = {0: (0.0, 0.0, 180.0, 100.0)}, sizes.copy()
    marks: list[Mark] = [Rect(*vacant[0], "soft")]
    # De mayor a menor salen más cuadradas, y cada madre antes que sus hijas.
    for folder in sorted(range(1, len(sizes)), key=lambda at: -sizes[at]):
        parent = session.parents[folder]
        x1, y1, x2, y2 = vacant[parent]
        share = sizes[folder] / max(unspent[parent], 1)
        unspent[parent] -= sizes[folder]
        if x2 - x1 > y2 - y1:
            vacant[parent] = (cut := x1 + (x2 - x1) * share), y1, x2, y2
            x2 = cut
        else:
            vacant[parent] = x1, (cut := y1 + (y2 - y1) * share), x2, y2
            y2 = cut
        rim = min(0.9, (x2 - x1) / 4, (y2 - y1) / 4)
        vacant[folder] = x1 + rim, y1 + rim, x2 - rim, y2 - rim
        a, b, c, d = (round(edge, 1) for edge in vacant[folder])
        marks.append(Rect(a, b, c, d, CATEGORIES[(depths[folder] - 1) % 6]))
    caption = f"{count(len(sizes), 'carpeta')}, con un color por nivel."
    yield Frame(caption, [diagram((0, 180), (0, 100), marks)])


def _floors(
    session: Session,
    depths: list[int],
    sizes: list[int],
    total: int,
    roles: Mapping[int, Role],
    legend: Sequence[Key],
    dotted: Sequence[int] = (),
) -> Plot:
    """Cada barra empieza donde acaba su hermana anterior, bajo su madre."""
    levels, scale = min(max(depths) + 1, MOST_LEVELS), 100 / max(total, 1)
    starts, taken = [0] * len(sizes), [0] * len(sizes)
    for folder, parent in list(enumerate(session.parents))[1:]:
        starts[folder] = starts[parent] + taken[parent]
        taken[parent] += sizes[folder]
    seen = (at for at, size in enumerate(sizes) if size and depths[at] < levels)
    marks: list[Mark] = []
    for folder in sorted(seen, key=lambda at: -sizes[at])[:MOST_BARS]:
        left, width = starts[folder] * scale, sizes[folder] * scale
        right = left + max(width - 0.3, 0.2)
        y, role = depths[folder], roles.get(folder, "soft")
        name = shorten(session.names[folder], 10) if width > 8 else ""
        marks.append(
            Rect(
                round(left, 1), y - 0.45, round(right, 1), y + 0.45, role, name
            )
        )
    # Las pequeñas no llegan ni a un píxel de ancho.
    marks += [
        Point(round(starts[at] * scale, 1), depths[at], "good")
        for at in dotted[:MOST_BARS]
        if depths[at] < levels and sizes[at] * scale < 2
    ]
    across, down = Axis(-1, 101, ticks=()), Axis(levels - 0.5, -0.5, ticks=())
    return Plot(across, down, marks, legend, aspect=max(1.5, 11 / (levels + 1)))


def _depths(session: Session) -> list[int]:
    depths = [0]
    for parent in session.parents[1:]:
        depths.append(depths[parent] + 1)
    return depths


def _lineage(session: Session, folder: int) -> list[int]:
    """Las carpetas que hay desde la raíz hasta esa."""
    chain = [folder]
    while chain[-1]:
        chain.append(session.parents[chain[-1]])
    return chain[::-1]


def _route(session: Session, folder: int) -> str:
    names = (session.names[at] for at in _lineage(session, folder)[1:])
    return "/" + "/".join(names)


def _report(session: Session, sizes: list[int], done: int) -> str:
    known = range(max(step.folder for step in session.steps[:done]) + 1)
    lines = (f"{_route(session, at)} {sizes[at]}" for at in known)
    return titled("Cada carpeta visitada, y lo que ocupa hasta ahora", lines)
