"""Un destino recorre la fila: quién gana, quién pierde y cuánto cuesta."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    allowed,
    titled,
)
from pasoapaso.spanish import decimal, number
from pasoapaso.y2021.day07.solution import (
    Crabs,
    median,
    near_mean,
    rising,
    steady,
)

Cost = Callable[[Crabs, int], int]

MOST_STOPS = 40
MOST_TRIPS = 4_000_000  # Cangrejos por destinos, si se piden todas las cifras.
MOST_ROWS = 31
MOST_LABELLED = 11
SIDES = [Key("Se quedan atrás", "c2"), Key("Están delante", "c1")]


def part1(crabs: Crabs) -> Frames:
    """El coste deja de bajar al pasar por el cangrejo de en medio."""
    return _sweep(crabs, steady, median(crabs), "la mediana")


def part2(crabs: Crabs) -> Frames:
    """El coste deja de bajar junto a la media."""
    reason = f"junto a la media, que es {decimal(sum(crabs) / len(crabs), 2)}"
    return _sweep(crabs, rising, near_mean(crabs), reason)


def _sweep(given: Crabs, cost: Cost, best: int, reason: str) -> Frames:
    crabs = sorted(given)
    most = max(MOST_STOPS, min(allowed(MOST_STOPS), MOST_TRIPS // len(crabs)))
    low, high = crabs[0], crabs[-1]
    stops = {low + (high - low) * i // most for i in range(most)}
    curve = {stop: cost(crabs, stop) for stop in sorted({*stops, best, high})}
    margin = (high - low) / 25 or 1
    axis = Axis(low - margin, high + margin, "Posición")

    def frame(caption: str, target: int, step: int) -> Frame:
        return Frame(
            caption,
            [_trips(crabs, cost, target, axis), _valley(curve, target, axis)],
            {"Destino": target, "Coste": curve[target]},
            step,
            state=partial(_as_text, given, cost, target),
        )

    for target, total in curve.items():
        cut = bisect_right(crabs, target)
        more, less = (
            abs(cost(side, target + 1) - cost(side, target))
            for side in (crabs[:cut], crabs[cut:])
        )
        yield frame(
            f"Ir al {number(target)} cuesta {number(total)}. Una casilla más "
            f"allá, los de atrás pagan {number(more)} más, y los de delante, "
            f"{number(less)} menos.",
            target,
            target - low,
        )
    caption = (
        f"El mejor destino es el {number(best)}, {reason}: cuesta "
        f"{number(curve[best])}."
    )
    yield frame(caption, best, high - low + 1)._replace(answer=curve[best])


def _as_text(crabs: Crabs, cost: Cost, target: int) -> str:
    return titled(
        f"La posición de cada cangrejo y lo que le cuesta ir al {target}",
        (f"{crab} {cost([crab], target)}" for crab in crabs),
    )


def _trips(crabs: Crabs, cost: Cost, target: int, axis: Axis) -> Plot:
    """Un renglón por cangrejo, en orden, con su camino hasta el destino."""
    rows = min(len(crabs), MOST_ROWS)
    shown = [crabs[(2 * i + 1) * len(crabs) // (2 * rows)] for i in range(rows)]
    marks: list[Mark] = [Link(target, -0.6, target, rows - 0.4, "active")]
    for row, crab in enumerate(shown):
        role: Role = "c2" if crab <= target else "c1"
        label = number(cost([crab], target)) if rows <= MOST_LABELLED else ""
        marks += [
            Link(crab, row, target, row, role),
            Point(crab, row, role, label),
        ]
    title = "Lo que paga cada uno" if rows <= MOST_LABELLED else "Sus caminos"
    if rows < len(crabs):
        title = f"Una muestra: {rows} de {number(len(crabs))}, en orden"
    up = Axis(-0.6, rows - 0.4, ticks=())
    return Plot(axis, up, marks, SIDES, title, aspect=1.45)


def _valley(curve: dict[int, int], target: int, axis: Axis) -> Plot:
    marks: list[Mark] = [
        Path(list(curve.items()), "strong"),
        Link(target, 0, target, curve[target], "muted"),
        Point(target, curve[target], "active"),
    ]
    top = max(curve.values()) or 1
    return Plot(axis, Axis(0, top, "Coste total"), marks, aspect=1.45)


def slopes(crabs: Crabs) -> Frames:
    """Cuánto cambia el coste de la parte 1 al avanzar desde cada casilla."""
    targets = range(min(crabs), max(crabs) + 1)
    marks: list[Mark] = []
    for target in targets:
        change = steady(crabs, target + 1) - steady(crabs, target)
        role: Role = "c2" if change > 0 else "c1"
        marks.append(Rect(target + 0.05, 0, target + 0.95, change, role))
    marks += [Point(crab, 0, "ink") for crab in crabs]
    middle, tip = median(crabs), len(crabs) / 2
    marks.append(Link(middle, 0, middle, tip, "ink"))
    marks.append(Label(middle, tip, "Mediana", "above"))
    plot = Plot(
        Axis(targets.start - 0.5, targets.stop, "Posición"),
        Axis(-len(crabs), len(crabs), "Cambio del coste"),
        marks,
        [Key("Ahorra", "c1"), Key("Encarece", "c2"), Key("Cangrejos", "ink")],
    )
    yield Frame("Lo que cambia el coste al avanzar una casilla.", [plot])


def straggler(crabs: Crabs) -> Frames:
    """El último cangrejo se aleja, y solo uno de los dos destinos lo sigue."""
    *others, last = sorted(crabs)
    places = range(last, last + 6 * len(crabs), len(crabs))
    for place in places:
        moved = [*others, place]
        first, second = median(moved), near_mean(moved)
        marks: list[Mark] = [
            Link(first, 0, first, 1, "c3"),
            Label(first, 1, "Parte 1", "above"),
            Link(second, 0, second, -1, "c4"),
            Label(second, -1, "Parte 2", "below"),
            *(Point(crab, 0, "ink") for crab in others),
            Point(place, 0, "active"),
        ]
        across = Axis(others[0] - 1, places[-1] + 1, "Posición")
        yield Frame(
            f"Con el último en el {place}, la parte 1 los reúne en el {first}, "
            f"y la parte 2, en el {second}.",
            [Plot(across, Axis(-2, 1.6, ticks=()), marks, aspect=3)],
        )
