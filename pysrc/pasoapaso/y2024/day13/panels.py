"""El viaje de la garra, y los sitios en los que puede parar."""

from pasoapaso.scenes import (
    Axis,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    diagram,
)
from pasoapaso.y2024.day13.solution import Machine, Presses, cramer

BUTTONS = [Key("Botón A", "c1"), Key("Botón B", "c2")]
STOPS = [Key("La garra puede parar", "strong")]


def trip(machine: Machine, won: Presses | None) -> Plot:
    """Todas las pulsaciones de A y luego las de B, sean o no posibles."""
    ax, ay, _, _, x, y = machine
    for_a, _, det = cramer(machine)
    a = for_a / det if det else won[0] if won else 0
    xs, ys = (0, a * ax, x), (0, a * ay, y)
    marks: list[Mark] = []
    if det or won:
        marks.append(Link(0, 0, xs[1], ys[1], "c1", "A", arrow=True))
        marks.append(Link(xs[1], ys[1], x, y, "c2", "B", arrow=True))
    across = Axis(min(xs), max(*xs, 1), "X")
    up = Axis(min(ys), max(*ys, 1), "Y")
    marks += prize(x, y, won)
    return Plot(across, up, marks, BUTTONS, "El viaje", aspect=1.3)


def close_up(machine: Machine, won: Presses | None, limit: int | None) -> Plot:
    """La red en torno al premio, que queda en el origen."""
    ax, ay, bx, by, x, y = machine
    for_a, for_b, det = cramer(machine)
    base = (for_a // det, for_b // det) if det else (0, (x + y) // (bx + by))
    a, b = won or base
    reach = 1.25 * max(ax + bx, ay + by)
    nodes = {}
    for i in range(a - 4, a + 6):
        for j in range(b - 4, b + 6):
            spot = i * ax + j * bx - x, i * ay + j * by - y
            if max(map(abs, spot)) <= reach:
                nodes[i, j] = spot
    marks = [*_net(nodes, limit), *prize(0, 0, won)]
    span = -reach, reach
    return diagram(
        span, span, marks, STOPS, "De cerca", same_scale=True, aspect=1.3
    )


def floor(machine: Machine, won: Presses | None) -> Plot:
    """La red entera y el camino al premio, para uno que esté cerca."""
    ax, ay, bx, by, x, y = machine
    side = 1.2 * max(x, y)
    nodes = {
        (a, b): (a * ax + b * bx, a * ay + b * by)
        for a in range(30)
        for b in range(30)
        if max(a * ax + b * bx, a * ay + b * by) <= side
    }
    marks = _net(nodes, None)
    a, b = won or (0, 0)
    marks += [
        Link(*nodes[i, 0], *nodes[i + 1, 0], "c1", arrow=True) for i in range(a)
    ]
    marks += [
        Link(*nodes[a, j], *nodes[a, j + 1], "c2", arrow=True) for j in range(b)
    ]
    marks += prize(x, y, won)
    across, up = Axis(0, side, "X"), Axis(0, side, "Y")
    return Plot(across, up, marks, BUTTONS + STOPS, same_scale=True, aspect=1.2)


def _net(
    nodes: dict[Presses, tuple[int, int]], limit: int | None
) -> list[Mark]:
    """Hilos entre nudos vecinos, y un punto en los que están permitidos."""
    marks: list[Mark] = [
        Link(*spot, *nodes[other], "muted")
        for (a, b), spot in nodes.items()
        for other in ((a + 1, b), (a, b + 1))
        if other in nodes
    ]
    stops = [
        spot
        for presses, spot in nodes.items()
        if min(presses) >= 0 and (limit is None or max(presses) <= limit)
    ]
    return [*marks, Path(stops, "strong", dotted=True)]


def prize(x: float, y: float, won: Presses | None) -> list[Mark]:
    """El premio, con una marca que dice si se gana."""
    role: Role = "good" if won else "bad"
    return [Point(x, y, role), Label(x, y, "✓" if won else "✗", "above")]
