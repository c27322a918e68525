"""La red por capas, y las cuentas de caminos que bajan o suben por ella."""

from collections.abc import Collection
from functools import partial
from itertools import chain, pairwise

from pasoapaso.scenes import (
    Frame,
    Frames,
    Key,
    Role,
    Table,
    budget,
    thin,
    titled,
)
from pasoapaso.spanish import count, listing, number, shorten
from pasoapaso.y2025.day11 import naive, program, solution
from pasoapaso.y2025.day11.panels import Wire, draw, lay_out
from pasoapaso.y2025.day11.solution import END, STOPS, Graph

MOST_MARKS = 100_000  # Entre todos los fotogramas.
MOST_NAMED = 4
FLOWING = [
    Key("Ya contado", "strong"),
    Key("Ahora", "active"),
    Key("Sin contar", "plain"),
]


def part1(graph: Graph) -> Frames:
    """Las cuentas bajan desde «you», tanda a tanda."""
    return _flowing(graph, "you", ())


def part2(graph: Graph) -> Frames:
    """Bajan desde «svr», y en cada parada se tira lo que pasa de largo."""
    return _flowing(graph, "svr", STOPS)


def walks(graph: Graph) -> Frames:
    """Los caminos de la parte 1, uno por uno."""
    region, layers = solution.layered(graph, "you")
    layout = lay_out(region, layers)
    for done, route in enumerate(naive.routes(region, "you"), 1):
        roles: dict[str, Role] = dict.fromkeys(route, "active")
        wires: dict[Wire, Role] = dict.fromkeys(pairwise(route), "active")
        caption = f"Camino {done}: {' → '.join(route)}."
        yield Frame(caption, [draw(layout, roles, wires)], step=done)


def rising(graph: Graph) -> Frames:
    """Cada aparato suma lo que ya saben sus salidas."""
    region, layers = solution.layered(graph, "you")
    layout, known = lay_out(region, layers), dict[str, int]()
    for device in reversed(list(chain(*layers))):
        roles: dict[str, Role] = dict.fromkeys(known, "strong")
        known[device] = program.paths(graph, device, END)
        terms = " + ".join(str(known[output]) for output in region[device])
        story = f"Desde {device} hay {terms}"
        if device == END:
            story = "Desde out hay un camino: quedarse ahí"
        elif "+" in terms:
            story += f" = {known[device]}"
        else:
            story += f", como desde {region[device][0]}"
        wires: dict[Wire, Role] = {
            (device, o): "active" for o in region[device]
        }
        plot = draw(layout, roles | {device: "active"}, wires, known, FLOWING)
        yield Frame(f"{story}.", [plot])


def legs(graph: Graph) -> Frames:
    """Los tres tramos de la parte 2, cada uno de un color."""
    region, layers = solution.layered(graph, "svr")
    wires: dict[Wire, Role] = {}
    legend, factors = [], []
    colours: list[Role] = ["c1", "c2", "c3"]
    stops = "svr", *STOPS, END
    for role, (start, goal) in zip(colours, pairwise(stops), strict=True):
        for device, outputs in solution.reachable(region, start).items():
            useful = (o for o in outputs if program.paths(graph, o, goal))
            wires |= {(device, output): role for output in useful}
        factors.append(program.paths(graph, start, goal))
        legend.append(Key(f"De {start} a {goal}: {factors[-1]}", role))
    plot = draw(
        lay_out(region, layers),
        dict.fromkeys(stops, "strong"),
        wires,
        {},
        legend,
    )
    product = " × ".join(map(str, factors))
    yield Frame(f"{product} = {solution.part2(graph)} caminos.", [plot])


def _flowing(graph: Graph, start: str, stops: Collection[str]) -> Frames:
    region, layers = solution.layered(graph, start)
    # Con la parada al frente de su tanda, sus compañeras ya salen a cero.
    layers = [sorted(layer, key=lambda d: d not in stops) for layer in layers]
    arrived = solution.flow(region, chain(*layers), start, stops)
    layout, answer = lay_out(region, layers), solution.total(arrived, stops)
    level = {device: at for at, layer in enumerate(layers) for device in layer}
    cuts = [level[stop] for stop in stops if stop in level]
    live = [
        (a, b)
        for a, b in layout.wires
        if arrived[a] and arrived[b]
        if not any(level[a] < cut < level[b] for cut in cuts)
    ]
    legend = [*FLOWING, *[Key("Se salta una parada", "muted")] * bool(stops)]
    most = budget(100, len(region) + len(layout.wires), MOST_MARKS)
    for now, layer in thin(layers, most):
        known = {d: paths for d, paths in arrived.items() if level[d] <= now}
        roles: dict[str, Role] = {
            d: ("strong" if level[d] < now else "active") if paths else "muted"
            for d, paths in known.items()
        }
        wires: dict[Wire, Role] = {
            (a, b): "active" if level[b] == now else "soft"
            for a, b in live
            if level[b] <= now
        }
        paths, is_last = (
            sum(map(known.__getitem__, layer)),
            now == len(layers) - 1,
        )
        if is_last:
            news = f"La respuesta es {number(answer)}"
        elif layer[0] in stops:
            news = (
                f"En {layer[0]} se tira lo que pasa de largo, y seguimos con "
                + count(known[layer[0]], "camino")
            )
        else:
            names = listing(layer)
            if len(layer) > MOST_NAMED:
                names = f"estos {number(len(layer))} aparatos"
            news = f"Caminos que llegan a {names}: {number(paths)}"
        best = sorted(layer, key=lambda device: -known[device])[:MOST_NAMED]
        rows = [[shorten(d, 8), number(known[d])] for d in best]
        yield Frame(
            f"Tanda {number(now)}. {news}.",
            [
                draw(layout, roles, wires, known, legend),
                Table(
                    ["Aparato", "Caminos"], rows, title="Los que más reciben"
                ),
            ],
            {"Tanda": now, "Aparatos": len(layer), "Caminos": paths},
            step=now,
            answer=answer if is_last else None,
            state=partial(_counts, start, stops, arrived, len(known)),
        )


def _counts(
    start: str, stops: Collection[str], arrived: dict[str, int], done: int
) -> str:
    heading = f"Caminos de {start} a cada aparato, en orden topológico"
    if stops:
        heading += ", que pasan por las paradas anteriores a él en esta lista"
    lines = [f"{device}: {paths}" for device, paths in arrived.items()]
    return titled(heading, lines[:done])
