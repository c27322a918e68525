"""Las rutas sobre el mapa, la presión como un área y la tabla de conjuntos."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Ramp,
    Rect,
    Role,
    Span,
    Table,
    diagram,
    titled,
    window,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day16 import solution
from pasoapaso.y2022.day16.layout import Places, arrange
from pasoapaso.y2022.day16.program import distances
from pasoapaso.y2022.day16.solution import START, Plan, Scan, compress

WALKERS = [Key("Tú", "c1"), Key("El elefante", "c2")]


class Opening(NamedTuple):
    """Una válvula, el minuto que se pasa abriéndola y quién lo hace."""

    minute: int
    name: str
    who: int


def part1(scan: Scan, *, minutes: int = 30) -> Frames:
    """La mejor ruta, minuto a minuto."""
    return _replay(scan, [solution.alone(compress(scan), minutes)], minutes)


def part2(scan: Scan, *, minutes: int = 26) -> Frames:
    """Las dos rutas del mejor reparto, a la vez."""
    return _replay(scan, solution.together(compress(scan), minutes), minutes)


def shortcuts(scan: Scan) -> Frames:
    """Lo que queda de la cueva: una tabla de minutos."""
    trips = compress(scan)
    starts, ends = list(trips), [name for *_, name in trips[START]]
    costs = [cost - 1 for row in trips.values() for _, _, cost, _ in row]

    def why(x: int, y: int) -> Explanation:
        path = _path(scan, starts[y], ends[x])
        if len(path) == 1:
            return Explanation(f"Ya estás en {ends[x]}.")
        return Explanation(
            f"{' → '.join(path)}: {count(len(path) - 1, 'minuto')} de camino, "
            f"y otro para abrirla. Su caudal es {scan.rates[ends[x]]}."
        )

    table = Grid(
        len(ends),
        bytes(costs),
        [Key("", "empty")],
        "De cada fila a cada columna",
        Ramp("Minutos", "1", str(max(costs)), max(costs)),
        list(map(str, costs)),
        ends,
        starts,
        explain=why,
    )
    yield Frame(
        f"De {len(scan.rates)} válvulas, {len(ends)} tienen caudal.",
        [_map(scan, arrange(scan), [], []), table],
    )


def pairing(scan: Scan, *, minutes: int = 26) -> Frames:
    """Cada conjunto de la clasificación, con su mejor compañero."""
    trips = compress(scan)
    ranking = solution.contenders(trips, minutes, floor=-1)
    valves = [name for *_, name in trips[START]]
    record = 0
    for at, (mine, its) in enumerate(solution.couples(ranking)):
        total, partner = mine[0] + its[0], ranking.index(its)
        news = " ¡Récord!" if total > record else f" El récord es {record}."
        record = max(record, total)
        shown = {*window(len(ranking), at, 6), partner}
        roles: dict[int, Role] = {at: "c1", partner: "c2"}
        rows = []
        for row in sorted(shown):
            pressure, _, route = ranking[row]
            names = " ".join(v if v in route else "··" for v in valves)
            sign = {at: " ◂", partner: " +"}.get(row, "")
            cell = Span(names, roles[row]) if row in roles else names
            rows.append([str(row + 1), cell, f"{pressure}{sign}"])
        yield Frame(
            f"Tú liberas {mine[0]}, y el elefante, {its[0]}: {total}.{news}",
            [Table(["Puesto", "Válvulas", "Presión"], rows, WALKERS)],
        )


def _replay(scan: Scan, plans: Sequence[Plan], minutes: int) -> Frames:
    places, walks, openings = arrange(scan), [], []
    for who, (_, _, route) in enumerate(plans):
        walk = [START]  # Dónde está al acabar cada minuto.
        for name in route:
            walk += [*_path(scan, walk[-1], name)[1:], name]
            openings.append(Opening(len(walk) - 1, name, who))
        walks.append(walk)
    openings.sort()
    for now in range(minutes + 1):
        done = [opening for opening in openings if opening.minute <= now]
        released = sum(scan.rates[v] * (now - at) for at, v, _ in done)
        flow = sum(scan.rates[v] for _, v, _ in done)
        news = [
            f"{'el elefante abre' if who else 'abres'} {name} "
            f"({scan.rates[name]} × {minutes - now})"
            for at, name, who in done
            if at == now
        ]
        if now == minutes:
            news = ["se acabó el tiempo"]
        elif not news:
            is_over = len(done) == len(openings)
            news = ["solo queda esperar" if is_over else "de camino"]
        yield Frame(
            f"Minuto {now}: {listing(news)}. Presión liberada: "
            f"{number(released)}."
            if now
            else f"Todo cerrado. Se sale de {START}.",
            [
                _map(scan, places, [walk[: now + 1] for walk in walks], done),
                _area(scan, openings, now, minutes),
            ],
            {"Minuto": now, "Caudal abierto": flow, "Liberada": released},
            answer=released if now == minutes else None,
            state=partial(_log, done),
        )


def _path(scan: Scan, start: str, end: str) -> list[str]:
    far, path = distances(scan.tunnels, end), [start]
    while path[-1] != end:
        path.append(min(scan.tunnels[path[-1]], key=far.__getitem__))
    return path


def _map(
    scan: Scan, places: Places, walks: list[list[str]], done: list[Opening]
) -> Plot:
    marks: list[Mark] = [
        Link(*places[a], *places[b], "muted" if walks else "plain")
        for a in places
        for b in scan.tunnels[a]
        if a < b
    ]
    for key, walk in zip(WALKERS, walks, strict=False):
        steps = [(a, b) for a, b in pairwise(walk) if a != b]
        marks += [
            Link(*places[a], *places[b], key.role, bend=0.15) for a, b in steps
        ]
    roles = {name: WALKERS[who].role for _, name, who in done}
    roles |= {walk[-1]: "active" for walk in walks}
    for name in sorted(places, key=lambda v: (v == START, scan.rates[v])):
        is_key = name == START or scan.rates[name]
        role = roles.get(name, "plain" if is_key else "muted")
        marks.append(Point(*places[name], role, name if is_key else ""))
    xs, ys = zip(*places.values(), strict=True)
    pad = (max(xs) - min(xs)) / 25 + 0.2
    across, up = (min(xs) - pad, max(xs) + pad), (min(ys) - pad, max(ys) + pad)
    legend = [*WALKERS[: len(walks)], Key("Ahora", "active")] if walks else []
    legend += [Key("Sin caudal", "muted")]
    return diagram(across, up, marks, legend, same_scale=True, aspect=1.25)


def _area(scan: Scan, openings: list[Opening], now: int, minutes: int) -> Plot:
    """Una franja por válvula: su caudal de alto, y sus minutos de largo."""
    marks: list[Mark] = []
    low = 0
    for minute, name, who in openings:
        high = low + scan.rates[name]
        if minute <= now:
            label = f"{name}: {scan.rates[name]} × {minutes - minute}"
            marks += [
                Rect(minute, low, minutes, high, WALKERS[who].role, label),
                Rect(minute, low, minutes, high, "ink", outline=True),
            ]
        low = high
    marks.append(Link(now, 0, now, max(low, 1), "active"))
    across, up = Axis(0, minutes, "Minuto"), Axis(0, max(low, 1), "Caudal")
    return Plot(across, up, marks, aspect=1.25)


def _log(done: list[Opening]) -> str:
    lines = (f"{at} {name} {WALKERS[who].label}" for at, name, who in done)
    return titled("Minuto en que se abre, válvula y quién la abre", lines)
