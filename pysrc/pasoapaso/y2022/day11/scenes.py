"""Los monos, turno a turno o ronda a ronda; y un objeto, visto de cerca."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from math import log10

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Span,
    Table,
    allowed,
    budget,
    diagram,
    on_ring,
    thin,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day11 import panels, solution
from pasoapaso.y2022.day11.model import Troop, common
from pasoapaso.y2022.day11.solution import Item, business, journey

MOST_FRAMES = 170
MOST_BITS = 4000  # De una preocupación que se pueda copiar.
Turn = tuple[list[list[int]], list[int], Counter[int], bool]


def part1(troop: Troop, *, rounds: int = 20) -> Frames:
    """Cada mono vacía sus manos en las de otros dos."""
    answer, order = solution.part1(troop, rounds=rounds), panels.seating(troop)
    for step, turn in thin(_turns(troop, rounds), MOST_FRAMES):
        hands, counts, thrown, is_exact = turn
        lap, now = divmod(step - 1, len(troop)) if step else (-1, -1)
        throws = [
            f"{count(n, 'objeto')} al {to}" for to, n in sorted(thrown.items())
        ]
        caption = "Los objetos, antes de empezar."
        if step:
            news = f"lanza {listing(throws)}" if thrown else "no tiene nada"
            caption = f"Ronda {number(lap + 1)}: el mono {now} {news}."
        if is_last := step == rounds * len(troop):
            caption += f" {_verdict(counts)}"
        if not is_exact:
            caption += " De los números enormes solo guardamos un resto."
        yield Frame(
            caption,
            [
                panels.circle(troop, order, hands, now, thrown),
                panels.ledger(hands, counts, now),
            ],
            {"Ronda": lap + 1, **_columns(counts)},
            step,
            answer if is_last else None,
            partial(panels.state, "sus objetos", hands, counts)
            if is_exact
            else None,
        )


def part2(troop: Troop, *, rounds: int = 10_000) -> Frames:
    """Las inspecciones suben cada una a su ritmo, y los números no crecen."""
    found = solution.orbits(troop, rounds, 1)
    stories = [(list(each.history.items()), each.tail) for each in found]
    final = solution.totals(troop, found, rounds)
    most = budget(120, sum(len(story) for story, _ in stories))
    stride = -(-rounds // allowed(most))
    stride = 10 ** len(str(stride - 1)) if stride > 1 else 1
    heading = f"sus objetos, ordenados y módulo {number(common(troop))}"
    counts, before = [0] * len(troop), 0

    def during(lap: int) -> Iterator[solution.Round]:
        for story, tail in stories:
            yield story[min(lap, tail + (lap - tail) % (len(story) - tail))]

    for lap in sorted(
        {*range(min(rounds, 21)), *range(0, rounds, stride), rounds}
    ):
        if lap == before + 1:
            new = Counter(chain(*(seen for _, seen in during(before))))
            counts = [done + new[at] for at, done in enumerate(counts)]
        else:
            counts = solution.totals(troop, found, lap)
        hands, before = [list[int]() for _ in troop], lap
        for (at, worry), _ in sorted(during(lap)):
            hands[at].append(worry)
        yield Frame(
            f"Tras {count(lap, 'ronda')}. {_verdict(counts)}",
            [panels.podium(counts, max(final)), panels.ledger(hands, counts)],
            {"Ronda": lap, **_columns(counts)},
            lap,
            business(final) if lap == rounds else None,
            partial(panels.state, heading, hands, counts),
        )


def growth(troop: Troop, *, rounds: int = 60) -> Frames:
    """Las cifras que tendría el primer objeto si nadie lo redujera."""
    points = list(enumerate(_digits(troop, rounds)))
    top = points[-1][1]
    marks: list[Mark] = [Path(points, "c1"), Point(*points[-1], "active")]
    up = Axis(1, top * 3, "Cifras", log=True)
    yield Frame(
        f"Tras {rounds} rondas, el primer objeto tiene {number(top)} cifras.",
        [Plot(Axis(0, rounds * 1.02, "Ronda"), up, marks)],
        {"Cifras": top},
    )


def remainders(troop: Troop) -> Frames:
    """El primer objeto, entero y reducido de dos maneras, con sus restos."""
    modulus, divisors = common(troop), [monkey.divisor for monkey in troop]
    at, whole = _first(troop)
    good = bad = whole
    for _ in range(5):
        monkey = troop[at]
        whole, good = monkey.inspect(whole), monkey.inspect(good) % modulus
        bad = monkey.inspect(bad) % monkey.divisor
        rows: list[list[Cell]] = []
        for name, value in (
            ("Ninguna", whole),
            (f"% {modulus}", good),
            ("% divisor", bad),
        ):
            cells = [
                str(value % d)
                if (value - whole) % d == 0
                else Span(f"{value % d}✗", "bad")
                for d in divisors
            ]
            rows.append([name, str(value), *cells])
        headers = ["Reducción", "Valor", *(f"%{d}" for d in divisors)]
        yield Frame(
            f"El mono {at}, cuyo divisor es {monkey.divisor}, lo examina y lo "
            f"lanza al {monkey.target(whole)}.",
            [Table(headers, rows)],
        )
        at = monkey.target(whole)


def lasso(troop: Troop) -> Frames:
    """Los estados del primer objeto al empezar cada ronda."""
    history, tail = solution.orbits(troop, 10_000, 1)[0]
    states, period = list(history), len(history) - tail
    spots = [(-1.0 * (tail - i) + 1.3, 1.9) for i in range(tail)]
    spots += [on_ring(seat, period) for seat in range(period)]
    arrows = [
        Link(*spot, *ahead, arrow=True)
        for spot, ahead in zip(spots, [*spots[1:], spots[tail]], strict=True)
    ]
    legend = [
        Key("Cola", "plain"),
        Key("Ciclo", "soft"),
        Key("Ahora", "active"),
    ]
    for lap, now in enumerate([*range(len(states)), tail], 1):
        marks: list[Mark] = [*arrows, Label(0, 0, count(period, "ronda"))]
        for i, (at, worry) in enumerate(states):
            key = legend[2 if i == now else i >= tail]
            marks.append(Point(*spots[i], key.role, f"{at}: {worry}"))
        (at, worry), hands = states[now], history[states[now]]
        xs = min(spots[0][0], -1) - 0.5, 1.5
        yield Frame(
            f"Ronda {lap}: la empieza en el mono {at}, valiendo {worry}. "
            + (
                f"Igual que la {now + 1}."
                if lap > len(states)
                else f"Pasa por las manos de {listing(hands)}."
            ),
            [diagram(xs, (-1.3, 2.2), marks, legend, aspect=1.2)],
            {"Cola": tail, "Periodo": period},
        )


def _turns(troop: Troop, rounds: int) -> Iterator[Turn]:
    """Las colas tras cada turno: las órbitas no dicen en qué orden van."""
    modulus = solution.safe_modulus(troop, rounds, 3) << MOST_BITS
    hands, counts = [monkey.items for monkey in troop], [0] * len(troop)
    yield hands, counts, Counter(), (is_exact := True)
    for turn in range(rounds * len(troop)):
        monkey, thrown = troop[at := turn % len(troop)], Counter[int]()
        held, hands, counts = hands[at], list(map(list, hands)), list(counts)
        for old in held:
            worry = monkey.inspect(old) // 3
            is_exact &= worry.bit_length() <= MOST_BITS
            hands[monkey.target(worry)].append(worry % modulus)
            thrown[monkey.target(worry)] += 1
        hands[at], counts[at] = [], counts[at] + len(held)
        yield hands, counts, thrown, is_exact


def _first(troop: Troop) -> Item:
    return next((at, m.items[0]) for at, m in enumerate(troop) if m.items)


def _digits(troop: Troop, rounds: int) -> Iterator[int]:
    """Se sigue el logaritmo: el número no cabría."""
    item = _first(troop)
    size = log10(item[1])
    yield int(size) + 1
    for _, hands in islice(journey(troop, item, 1, common(troop)), rounds):
        for _, sign, operand, *_ in map(troop.__getitem__, hands):
            other = log10(operand) if operand else size
            size += other if sign == "*" else log10(1 + 10 ** (other - size))
        yield int(size) + 1


def _columns(counts: list[int]) -> dict[str, int]:
    return {f"Mono {at}": done for at, done in enumerate(counts)}


def _verdict(counts: list[int]) -> str:
    second, first = map(number, sorted(counts)[-2:])
    return f"Los más activos: {first} × {second} = {number(business(counts))}."
