"""La plantilla de robots minuto a minuto, y el cerco en torno al máximo."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, pairwise
from operator import mul

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Mark,
    Node,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    Span,
    Table,
    bars,
    spread,
    thin,
    titled,
    tree,
    window,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day19.solution import (
    SURVIVORS,
    Blueprint,
    Moment,
    Recipe,
    State,
    ceiling,
    opening,
    outcomes,
    purchases,
    search,
)

KINDS = [
    Key("Mineral", "c1", "M"),
    Key("Arcilla", "c2", "A"),
    Key("Obsidiana", "c4", "O"),
    Key("Geodas", "c3", "G"),
]
MOST_BARS = 30


def part1(plans: list[Blueprint], *, minutes: int = 24) -> Frames:
    """La mejor receta de cada plano, y la suma que va quedando."""
    found = outcomes(plans, minutes)
    worths = (p.number * f[1] for p, f in zip(plans, found, strict=True))
    return _review(plans, found, list(accumulate(worths)), "Suma", minutes)


def part2(plans: list[Blueprint], *, minutes: int = 32) -> Frames:
    """Lo mismo con los tres primeros, multiplicando."""
    found = outcomes(plans[:SURVIVORS], minutes)
    totals = list(accumulate((geodes for _, geodes, _ in found), mul))
    return _review(plans, found, totals, "Producto", minutes)


def story(plans: list[Blueprint], *, minutes: int = 24) -> Frames:
    """La mejor receta del primer plano, minuto a minuto."""
    plan, (_, best, recipe) = plans[0], outcomes(plans[:1], minutes)[0]
    orders = _orders(plan, recipe, minutes)
    crews, stock = _crews(orders, minutes), [0] * 4
    for now, crew in enumerate(crews, 1):
        news = "la fábrica espera"
        if now == minutes:
            news = f"se acaba el tiempo, con {count(best, 'geoda')}"
        if now in orders:
            news = f"encargamos un robot de {KINDS[orders[now]].label.lower()}"
        price = _price(plan, orders.get(now))
        stock = [s + r - p for s, r, p in zip(stock, crew, price, strict=True)]
        rows: list[list[Cell]] = [
            [Span(key.label, key.role), str(r), f"−{p}" if p else "", str(s)]
            for key, r, p, s in zip(KINDS, crew, price, stock, strict=True)
        ]
        ledger = Table(["", "Robots", "Pago", "Queda"], rows)
        panels = _staff(crews, now), ledger
        yield Frame(f"Minuto {now}: {news}.", panels, step=now)


def choices(plans: list[Blueprint], *, minutes: int = 24) -> Frames:
    """Las primeras decisiones, con el minuto en que se fabrica cada robot."""

    def below(state: State, levels: int) -> list[Node]:
        return [
            Node(
                f"{KINDS[kind].symbol}{minutes - after[0]}",
                below(after, levels - 1) if levels else [],
                KINDS[kind].role,
            )
            for kind, after in purchases(plans[0], state)
        ]

    root = Node("0", below(opening(minutes), 3))
    caption = "Cada nodo: qué robot se fabrica, y en qué minuto."
    yield Frame(caption, [tree(root, levels=4, legend=KINDS[:3])])


def hopes(plans: list[Blueprint], *, minutes: int = 24) -> Frames:
    """Dos techos, a lo largo de la mejor receta del primer plano."""
    plan, (_, best, recipe) = plans[0], outcomes(plans[:1], minutes)[0]
    states = [opening(minutes), *_follow(plan, recipe, minutes)]
    rough = [(minutes - t, g + t * (t - 1) // 2) for t, *_, g in states]
    close = [(minutes - state[0], ceiling(plan, state)) for state in states]
    legend = [Key("Todo gratis", "c2"), Key("Solo el mineral gratis", "c1")]
    floor = Path([(0, best), (rough[-1][0], best)], "muted")
    for at, (now, high) in enumerate(rough):
        lines: list[Mark] = [floor, Path(rough, "c2"), Path(close, "c1")]
        lines.append(Point(now, high, "ink"))
        plot = curve(close, now, "Minuto", "Techo", lines, legend)
        yield Frame(
            f"Minuto {now}: un techo promete {high}, y el otro, "
            f"{close[at][1]}. Saldrán {best}.",
            [plot._replace(y=Axis(5, 400, "Techo", log=True))],
        )


def pincer(plans: list[Blueprint], *, minutes: int = 32) -> Frames:
    """El techo baja y el récord sube, hasta que se tocan."""
    moments = spread(search(plans[0], minutes), 120)
    tops = [(done, top) for done, (top, _, _) in moments]
    records = [(done, record) for done, (_, record, _) in moments]
    legend = [Key("Techo más alto", "c1"), Key("Récord", "c3")]
    for at, (done, (top, record, _)) in spread(moments, 24):
        lines = Path(tops[: at + 1], "c1"), Path(records[: at + 1], "c3")
        news = f"es {top}" if top == record else f"está entre {record} y {top}"
        yield Frame(
            f"Tras abrir {count(done, 'estado')}, el máximo {news}.",
            [curve(tops, done, "Estados abiertos", "Geodas", lines, legend)],
        )


def _review(
    plans: list[Blueprint],
    found: list[Moment],
    totals: list[int],
    name: str,
    minutes: int,
) -> Frames:
    geodes = [record for _, record, _ in found]
    for at, (_, best, recipe) in thin(found, 100):
        plan, near = plans[at], window(len(found), at, MOST_BARS)
        crews = _crews(_orders(plan, recipe, minutes), minutes)
        done = geodes[near.start : at + 1]
        roles: list[Role] = ["soft"] * (len(done) - 1)
        marks = bars(done, [*roles, "c3"], [""] * len(roles) + [str(best)])
        named = list(enumerate(near))[:: len(near) // 8 + 1]
        ticks = [(x, str(plans[row].number)) for x, row in named]
        across = Axis(-0.6, len(near) - 0.4, "Plano", ticks)
        up = Axis(0, max(geodes) * 1.15 + 1, "Geodas")
        news = count(best, "geoda") if best else "no llega a dar ninguna geoda"
        yield Frame(
            f"Plano {plan.number}: {news}. {name}: {number(totals[at])}.",
            [_staff(crews, minutes), Plot(across, up, marks)],
            {"Plano": plan.number, "Geodas": best, name: totals[at]},
            at + 1,
            totals[at] if at == len(found) - 1 else None,
            partial(_log, plans, found[: at + 1]),
        )


def _follow(plan: Blueprint, recipe: Recipe, minutes: int) -> Iterator[State]:
    state = opening(minutes)
    for kind in recipe:
        yield (state := dict(purchases(plan, state))[kind])


def _orders(plan: Blueprint, recipe: Recipe, minutes: int) -> dict[int, int]:
    """El robot que se fabrica en cada minuto, si hay alguno."""
    times = (minutes - state[0] for state in _follow(plan, recipe, minutes))
    return dict(zip(times, recipe, strict=True))


def _crews(orders: dict[int, int], minutes: int) -> list[list[int]]:
    """Los robots que trabajan en cada minuto."""
    crews = [[1, 0, 0, 0]]
    for now in range(1, minutes):
        new = orders.get(now)
        crews.append([r + (kind == new) for kind, r in enumerate(crews[-1])])
    return crews


def _price(plan: Blueprint, kind: int | None) -> list[int]:
    _, a, b, c, clay, d, obsidian = plan
    prices = [a, 0, 0, 0], [b, 0, 0, 0], [c, clay, 0, 0], [d, 0, obsidian, 0]
    return [0] * 4 if kind is None else prices[kind]


def _staff(crews: list[list[int]], now: int) -> Plot:
    """Una columna por minuto: el área de cada color es lo que se recoge."""
    marks: list[Mark] = [
        Rect(x - 0.42, low, x + 0.42, high, key.role)
        for x, crew in enumerate(crews[:now], 1)
        for key, (low, high) in zip(
            KINDS, pairwise(accumulate(crew, initial=0)), strict=True
        )
        if high > low
    ]
    across = Axis(0.4, len(crews) + 0.6, "Minuto")
    up = Axis(0, max(len(crews) * 0.8, sum(crews[-1])), "Robots")
    return Plot(across, up, marks, KINDS)


def _log(plans: list[Blueprint], found: list[Moment]) -> str:
    lines = (
        f"{plan.number}: {best} {''.join(KINDS[k].symbol for k in recipe)}"
        for plan, (_, best, recipe) in zip(plans, found, strict=False)
    )
    heading = (
        "Plano, geodas y robots en orden (Mineral, Arcilla, Obsidiana, Geodas)"
    )
    return titled(heading, map(str.strip, lines))
