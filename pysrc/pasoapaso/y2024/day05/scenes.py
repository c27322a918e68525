"""Cada lista, como tabla de sus reglas; y el círculo que forman las páginas."""

from functools import partial
from itertools import combinations, pairwise

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Role,
    Span,
    Table,
    diagram,
    on_ring,
    titled,
    unlisted,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number, shorten
from pasoapaso.y2024.day05.program import Update, middle
from pasoapaso.y2024.day05.solution import Queue, arranged, is_ordered, places

MOST_SIDE = 25
COLUMNS = "Lista", "Suma"
RULES = [
    Key("", "empty"),
    Key("Regla cumplida", "soft", "✓"),
    Key("Regla rota", "bad", "×"),
    Key("", "muted"),
    Key("Centro", "active"),
]


def part1(queue: Queue) -> Frames:
    """Una lista está bien si no tiene ninguna regla bajo la diagonal."""
    good = [u if is_ordered(u, queue.before) else None for u in queue.updates]
    for line in tally((middle(u) if u else 0 for u in good), COLUMNS, 250):
        update = queue.updates[line.at]
        verdict = f"está bien, y aporta su página central, la {middle(update)}"
        if not good[line.at]:
            verdict = _broken(queue, update)
        rows: list[list[Cell]] = []
        for at in line.near:
            text = shorten(_spelled(queue.updates[at]), 21)
            share = str(middle(queue.updates[at])) if good[at] else "–"
            cell = Span(text, "active") if at == line.at else text
            rows.append([str(at + 1), cell, share if at <= line.at else ""])
        yield line.frame(
            f"La lista {line.at + 1} {verdict}. Suma: {number(line.total)}.",
            [
                _matrix(queue, update, "La fila va antes que la columna"),
                Table(["N.º", "Páginas", "Aporta"], rows),
            ],
            partial(_counted, good, line.at),
        )


def part2(queue: Queue) -> Frames:
    """Ordenar una lista es subir todas sus reglas por encima de la diagonal."""
    fixed = arranged(queue)
    for line in tally((middle(u) if u else 0 for u in fixed), COLUMNS, 250):
        update, order = queue.updates[line.at], fixed[line.at]
        verdict = "ya estaba bien, y ahora no cuenta"
        if order:
            verdict = f"{_broken(queue, update)}. Ordenada, su página central "
            verdict += f"es la {middle(order)}"
        yield line.frame(
            f"La lista {line.at + 1} {verdict}. Suma: {number(line.total)}.",
            [
                _matrix(queue, update, "Como viene"),
                _matrix(queue, order or update, "Ordenada")._replace(
                    legend=unlisted(RULES)
                ),
            ],
            partial(_counted, fixed, line.at),
        )


def ring(queue: Queue) -> Frames:
    """Cada página va antes que la mitad del círculo, y después que la otra."""
    circle = _circle(queue)
    legend = [Key("Van después", "strong"), Key("Van antes", "soft")]
    for page in circle:
        later = [other for other in circle if queue.has_rule(page, other)]
        roles: dict[int, Role] = dict.fromkeys(later, "strong")
        roles[page] = "active"
        yield Frame(
            f"La {page} va antes que {count(len(later), 'página')}, y después "
            f"de las otras {len(circle) - len(later) - 1}.",
            [_ring(circle, roles, [(page, other) for other in later], legend)],
        )


def halves(queue: Queue) -> Frames:
    """Cada lista cabe en medio círculo, donde sí hay un primero y un último."""
    circle = _circle(queue)
    for update, fixed in zip(queue.updates[:8], arranged(queue), strict=False):
        order = fixed or update
        roles: dict[int, Role] = dict.fromkeys(order, "strong")
        roles[middle(order)] = "active"
        legend = [Key("En la lista", "strong"), Key("Central", "active")]
        yield Frame(
            f"La lista {_spelled(update)} va de {order[0]} a {order[-1]}.",
            [_ring(circle, roles, list(pairwise(order)), legend)],
        )


def _matrix(queue: Queue, update: Update, title: str) -> Grid:
    center = len(update) // 2
    shown = window(len(update), center, MOST_SIDE)
    pages = update[shown.start : shown.stop]

    def cell(x: int, y: int) -> int:
        if x == y:
            return 4 if shown[x] == center else 3
        return (1 if y < x else 2) * queue.has_rule(pages[y], pages[x])

    def why(x: int, y: int) -> Explanation:
        a, b = pages[y], pages[x]
        if x == y:
            ahead = places(update, queue.before)[shown[x]]
            return Explanation(
                f"La {a} tiene delante {count(shown[x], 'página')}, y sus "
                f"reglas piden {ahead}.",
                [
                    (x, at, "ink")
                    for at in range(len(pages))
                    if cell(x, at) in (1, 2)
                ],
            )
        if queue.has_rule(a, b):
            fate = "se cumple" if y < x else f"se rompe: la {b} aparece antes"
            return Explanation(f"La regla {a}|{b} {fate}.")
        if queue.has_rule(b, a):
            return Explanation(
                f"La regla es la contraria, {b}|{a}.", [(y, x, "ink")]
            )
        return Explanation(f"No hay ninguna regla entre la {a} y la {b}.")

    side = range(len(pages))
    cells = bytes(cell(x, y) for y in side for x in side)
    names = list(map(str, pages))
    if len(pages) < len(update):
        title += f" (las {len(pages)} del centro)"
    return Grid(
        len(pages), cells, RULES, title, columns=names, rows=names, explain=why
    )


def _broken(queue: Queue, update: Update) -> str:
    """Cuántas reglas rompe, y la primera."""
    pairs = [(b, a) for a, b in combinations(update, 2) if queue.has_rule(b, a)]
    first = "|".join(map(str, pairs[0]))
    if len(pairs) == 1:
        return f"rompe la regla {first}"
    return f"rompe {number(len(pairs))} reglas, como {first}"


def _circle(queue: Queue) -> list[int]:
    """Una página, las que la siguen y las que la preceden, todas en orden."""
    first, *rest = (page for page, mask in enumerate(queue.before) if mask)
    circle = [first]
    for is_later in True, False:
        half = [p for p in rest if queue.has_rule(first, p) == is_later]
        ranked = sorted(zip(places(half, queue.before), half, strict=True))
        circle += [page for _, page in ranked]
    return circle


def _ring(
    circle: list[int],
    roles: dict[int, Role],
    arrows: list[tuple[int, int]],
    legend: list[Key],
) -> Plot:
    at = {page: on_ring(seat, len(circle)) for seat, page in enumerate(circle)}
    marks: list[Mark] = [
        Link(*at[a], *at[b], arrow=True, bend=-0.12) for a, b in arrows
    ]
    marks += [Point(*at[p], roles.get(p, "soft"), str(p)) for p in circle]
    span = -1.12, 1.12
    return diagram(span, span, marks, legend, same_scale=True, aspect=1.4)


def _spelled(update: Update) -> str:
    return ",".join(map(str, update))


def _counted(updates: list[Update | None], last: int) -> str:
    lines = (f"{_spelled(u)} -> {middle(u)}" for u in updates[: last + 1] if u)
    return titled("Listas que cuentan, ya en orden, y su página central", lines)
