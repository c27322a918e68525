"""El corro de monos, lo que tiene cada uno y cuánto lleva examinado."""

from collections import Counter
from collections.abc import Sequence

from pasoapaso.scenes import (
    Axis,
    Cell,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Span,
    Table,
    bars,
    diagram,
    on_ring,
    titled,
    window,
)
from pasoapaso.spanish import number
from pasoapaso.y2022.day11.model import Troop

MOST_DOTS = 20
MOST_LABELLED = 16
ROOM = 17  # Los caracteres que caben en la columna de objetos.
Hands = Sequence[Sequence[int]]


def seating(troop: Troop) -> list[int]:
    """Un orden en el que, si se puede, cada uno lanza a los dos siguientes."""
    order = [0]
    while rest := [at for at in range(len(troop)) if at not in order]:
        a, b = troop[order[-1]][-2:]
        near = [a, b] if b in troop[a][-2:] else [b, a]
        order.append(next(at for at in [*near, *rest] if at in rest))
    return order


def circle(
    troop: Troop, order: list[int], hands: Hands, now: int, thrown: Counter[int]
) -> Plot:
    """Un punto por objeto, y resaltado lo que acaba de lanzar `now`."""
    size, marks = len(troop), list[Mark]()
    spots = {at: on_ring(seat, size) for seat, at in enumerate(order)}
    for at, monkey in enumerate(troop):
        for target in dict.fromkeys(monkey[-2:]):
            bend = 0.15 * (at in troop[target][-2:])
            link = Link(*spots[at], *spots[target], arrow=True, bend=bend)
            if at == now and thrown[target]:
                link = link._replace(role="active", label=str(thrown[target]))
            marks.append(link)
    for seat, at in enumerate(order):
        label = str(at) * (size <= MOST_LABELLED)
        marks.append(
            Point(*spots[at], "active" if at == now else "soft", label)
        )
        held = len(hands[at])
        for i in range(min(held, MOST_DOTS)):
            row, column = divmod(i, 5)
            aside = (column - (min(5, held - 5 * row) - 1) / 2) / 75
            spot = on_ring(seat + aside * size, size, 1.2 + 0.1 * row)
            is_new = i >= held - thrown[at]
            marks.append(Point(*spot, "active" if is_new else "c1"))
    legend = [Key("Objeto", "c1"), Key("Recién lanzado", "active")]
    rows = (min(sum(map(len, hands)), MOST_DOTS) + 4) // 5
    reach = 1.12 + 0.1 * rows
    return diagram((-reach, reach), (-reach, reach), marks, legend, aspect=1.1)


def ledger(hands: Hands, counts: list[int], now: int = -1) -> Table:
    """Los primeros objetos de cada mono, y sus inspecciones."""
    rows: list[list[Cell]] = []
    for at in window(len(hands), now, 8):
        words: list[str] = []
        for worry in hands[at]:
            word = str(worry) if worry < 10**12 else number(worry)
            if len(" ".join([*words, word])) > ROOM - 4:
                break
            words.append(word)
        if rest := len(hands[at]) - len(words):
            words.append(f"(+{rest})")
        name = Span(f"{at} ◂", "active") if at == now else str(at)
        rows.append([name, " ".join(words) or "·", number(counts[at])])
    return Table(["Mono", "Objetos", "Inspec."], rows)


def podium(counts: list[int], top: int) -> Plot:
    """Las inspecciones, con los dos más activos señalados."""
    monkeys = range(len(counts))
    best = sorted(monkeys, key=counts.__getitem__)[-2:] * any(counts)
    marks = bars(
        counts,
        ["strong" if at in best else "soft" for at in monkeys],
        ["★" * (at in best) for at in monkeys],
    )
    ticks = [(at, str(at)) for at in monkeys[:: 1 + len(counts) // 17]]
    across = Axis(-0.6, len(counts) - 0.4, "Mono", ticks)
    legend = [Key("Los dos más activos (★)", "strong")]
    return Plot(across, Axis(0, top * 1.15, "Inspecciones"), marks, legend)


def state(heading: str, hands: Hands, counts: list[int]) -> str:
    """Todo lo que tiene y lleva cada mono."""
    rows = (
        f"{at} ({counts[at]}): {', '.join(map(str, held))}".rstrip()
        for at, held in enumerate(hands)
    )
    return titled(f"Mono (inspecciones) y {heading}", rows)
