"""Una tarjeta rascada, y los montones de copias que crecen hacia la derecha."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Mark,
    Node,
    Panel,
    Plot,
    Rect,
    Role,
    spread,
    titled,
    tree,
    window,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day04.solution import Card, checked_piles, points, scratch

MOST_LABELLED = 10  # Tarjetas: con más, la escala es logarítmica.
MOST_BARS = 220
MOST_NUMBERS = 50  # De cada lista.
NEAR = 12  # Una tarjeta, la anterior y las diez que puede ganar.
WIDTH = 5
FACE = [
    Key("", "empty"),
    Key("Premiado", "pending"),
    Key("Nuestro", "soft"),
    Key("Acierto", "strong"),
]
PILES = [
    Key("Cobrada", "soft"),
    Key("Cobra ahora", "active"),
    Key("Recién ganadas", "strong"),
    Key("En espera", "plain"),
]


def part1(cards: list[Card]) -> Frames:
    """Cada tarjeta, con sus aciertos a la vista."""
    hits = scratch(cards)
    lines = list(tally(map(points, hits), ("Tarjeta", "Total"), most=MOST_BARS))
    sums = [(0, 0), *((line.step, line.total) for line in lines)]
    for line in lines:
        own = hits[line.at]
        panels: list[Panel] = [_face(cards[line.at])]
        # Las curvas van en coma flotante.
        if len(cards) > MOST_LABELLED and sums[-1][1] < 10**15:
            few = [point for _, point in spread(sums, 60)]
            so_far = sorted({*few, (line.step, line.total)})
            panels.append(curve(so_far, line.step, "Tarjetas", "Puntos"))
        yield line.frame(
            f"Tarjeta {number(line.step)}: {count(own, 'acierto')}, "
            f"{count(points(own), 'punto')}. Van {number(line.total)}.",
            panels,
            partial(_hits_text, hits, line.step),
            {"Aciertos": own, "Puntos": points(own)},
        )


def _face(card: Card) -> Grid:
    """Los premiados y, tras un renglón en blanco, los nuestros."""
    winning, ours = card.winning[:MOST_NUMBERS], card.ours[:MOST_NUMBERS]
    gap = [None] * (-len(winning) % WIDTH + WIDTH)
    numbers = [*winning, *gap, *ours, *[None] * (-len(ours) % WIDTH)]
    shared = set(card.winning) & set(card.ours)
    cells = bytes(
        0 if n is None else 3 if n in shared else 1 + (at >= len(winning))
        for at, n in enumerate(numbers)
    )
    is_cut = (winning, ours) != (card.winning, card.ours)
    return Grid(
        WIDTH,
        cells,
        FACE,
        f"Los primeros {MOST_NUMBERS} de cada lista" * is_cut,
        labels=[
            "" if n is None else f"{n}{'✓' * (n in shared)}" for n in numbers
        ],
        explain=partial(why, numbers, shared),
    )


def why(
    numbers: list[int | None], shared: set[int], x: int, y: int
) -> Explanation:
    """Si ese número está también en la otra lista, y dónde."""
    if (own := numbers[y * WIDTH + x]) is None:
        return Explanation("Arriba van los premiados, y abajo, los nuestros.")
    if own not in shared:
        return Explanation(f"El {own} no está en la otra lista.")
    twins: list[tuple[int, int, Role]] = [
        (at % WIDTH, at // WIDTH, "ink")
        for at, n in enumerate(numbers)
        if n == own
    ]
    return Explanation(f"El {own} está en las dos listas: un acierto.", twins)


def _hits_text(hits: list[int], done: int) -> str:
    rows = (f"{at + 1}: {hits[at]} {points(hits[at])}" for at in range(done))
    return titled("Los aciertos y los puntos de cada tarjeta rascada", rows)


def part2(cards: list[Card]) -> Frames:
    """Cada montón cobra de una vez, y hace crecer a los siguientes."""
    hits = scratch(cards)
    final = checked_piles(hits)
    for line in tally(final, ("Tarjeta", "Total"), most=MOST_BARS):
        at, own = line.at, final[line.at]
        won = min(hits[at], len(hits) - 1 - at)
        prize = "No gana nada"
        if won:
            whom = f"las {won} siguientes" if won > 1 else "la siguiente"
            prize = f"Suma {number(own)} a {whom}"
        pile = count(own, "ejemplar", "ejemplares")
        panels = [_piles(hits, final, at)]
        if len(cards) > NEAR:
            panels.append(_skyline(final, at))
        yield line.frame(
            f"Tarjeta {number(at + 1)}: {pile}. {prize}. "
            f"Van {number(line.total)}.",
            panels,
            partial(_piles_text, hits, final, at + 1),
            {"Aciertos": hits[at], "Ejemplares": own},
        )


def _so_far(hits: list[int], final: list[int], done: int, at: int) -> int:
    """Los ejemplares de una tarjeta cuando han cobrado las `done` primeras."""
    givers = range(max(0, at - 1000), min(at, done))  # No hay más aciertos.
    return 1 + sum(final[i] for i in givers if i + hits[i] >= at)


def _piles(hits: list[int], final: list[int], now: int) -> Plot:
    near = window(len(hits), now + NEAR // 2 - 1, NEAR)
    is_small = len(hits) <= MOST_LABELLED and max(final) < 1000
    floor = 0 if is_small else 0.5
    marks: list[Mark] = []
    for at in near:
        height = _so_far(hits, final, now, at)
        role: Role = "soft" if at < now else "active" if at == now else "plain"
        marks.append(Rect(at + 0.6, floor, at + 1.4, height, role))
        if now < at <= now + hits[now]:
            before, height = height, height + final[now]
            marks.append(Rect(at + 0.6, before, at + 1.4, height, "strong"))
        if is_small:
            marks.append(Label(at + 1, height, str(height), "above"))
    ticks = [(at + 1, str(at + 1)) for at in near][:: 1 + (len(hits) > 99)]
    across = Axis(near.start + 0.4, near.stop + 0.6, "Tarjeta", ticks)
    top = max(final) * (1.15 if is_small else 2)
    up = Axis(floor, top, "Ejemplares", log=not is_small)
    return Plot(across, up, marks, PILES, aspect=1.6)


def _skyline(final: list[int], now: int) -> Plot:
    near = window(len(final), now, MOST_BARS)
    marks: list[Mark] = [
        Rect(
            at + 0.5,
            0.5,
            at + 1.5,
            final[at],
            "soft" if at < now else "active",
        )
        for at in range(near.start, now + 1)
    ]
    across = Axis(near.start, near.stop + 1, "Tarjeta")
    up = Axis(0.5, 2 * max(final), "Ejemplares", log=True)
    return Plot(across, up, marks, aspect=1.6)


def _piles_text(hits: list[int], final: list[int], done: int) -> str:
    waiting = (_so_far(hits, final, done, at) for at in range(done, len(hits)))
    rows = (f"{at}: {n}" for at, n in enumerate([*final[:done], *waiting], 1))
    return titled("Los ejemplares de cada tarjeta", rows)


def offspring(cards: list[Card]) -> Frames:
    """Todo lo que sale de la primera tarjeta, copia por copia."""
    hits = scratch(cards)

    def node(at: int, lit: int) -> Node:
        won = [node(at + 1 + i, lit) for i in range(hits[at])]
        return Node(str(at + 1), won, "active" if at == lit else "soft")

    def times(top: Node) -> int:
        return (top.role == "active") + sum(map(times, top.children))

    for lit in range(len(hits)):
        if seen := times(root := node(0, lit)):
            told = count(seen, "vez", "veces")
            yield Frame(f"La tarjeta {lit + 1} sale {told}.", [tree(root)])
