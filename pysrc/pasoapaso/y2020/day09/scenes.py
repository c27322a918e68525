"""La ventana que busca parejas, y la que avanza como una oruga."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Key,
    Role,
    Span,
    Table,
    thin,
    titled,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day09 import solution
from pasoapaso.y2020.day09.panels import MOST_LABELLED, gauge, skyline
from pasoapaso.y2020.day09.solution import (
    Stretch,
    crawl,
    find_run,
    intruder,
    pair,
)

MOST_BARS = 41
MOST_TRIES = 5
LAST_MOVES = 50  # El desenlace se ve entero; lo anterior, a saltos.
PAIRS = [
    Key("Ventana", "soft"),
    Key("Un sumando", "c1"),
    Key("El otro", "c2"),
    Key("Sin pareja", "bad"),
]
RUNS = [Key("En el tramo", "strong")]
EXTREMES = [*RUNS, Key("El menor", "c1"), Key("El mayor", "c2")]


def part1(numbers: list[int], *, preamble: int = 25) -> Frames:
    """Cada número, montado con dos barras de la ventana que lo precede."""
    last = intruder(numbers, preamble)
    for step, at in thin(range(preamble, last + 1), 150):
        start, target = at - preamble, numbers[at]
        recent = numbers[start:at]
        found = pair(recent, target)
        roles: dict[int, Role] = dict.fromkeys(range(start, at), "soft")
        caption = f"Línea {number(at + 1)}: {number(target)}"
        if found:
            roles[start + recent.index(found[0])] = "c1"
            roles[start + recent.index(found[1])] = "c2"
            caption += f" = {number(found[0])} + {number(found[1])}."
        else:
            roles[at] = "bad"
            caption += f" no es suma de dos de los {preamble} anteriores."
        shown = range(max(start, at + 1 - MOST_BARS), at + 1)
        if len(numbers) <= MOST_LABELLED:
            shown = range(len(numbers))
        elif len(shown) <= preamble:
            caption += " Solo se dibuja el final de la ventana."
        yield Frame(
            caption,
            [
                skyline(numbers, shown, roles, PAIRS, found[0] if found else 0),
                _tries(recent, target, found),
            ],
            stats={
                "Línea": at + 1,
                "Número": target,
                "Sumando": found[0] if found else "ninguno",
            },
            step=step,
            state=partial(
                titled, f"La ventana que precede al {target}", recent
            ),
            answer=None if found else target,
        )


def _tries(
    recent: list[int], target: int, found: tuple[int, int] | None
) -> Table:
    tried = recent[: recent.index(found[0]) + 1] if found else recent
    rows: list[list[Cell]] = [
        [number(value), number(target - value), "no"]
        if 2 * value != target
        else [number(value), number(value), "igual"]
        for value in tried[-MOST_TRIES:]
    ]
    if found:
        value, partner = map(number, found)
        rows[-1] = [Span(value, "c1"), Span(partner, "c2"), "sí"]
    title = count(len(tried), "consulta")
    if len(tried) > MOST_TRIES:
        title += f": las últimas {MOST_TRIES}"
    return Table(["Tengo", "Falta", "¿Está?"], rows, title=title)


def part2(numbers: list[int], *, preamble: int = 25) -> Frames:
    """El tramo se estira por la cabeza y se encoge por la cola."""
    target = solution.part1(numbers, preamble=preamble)
    run = find_run(numbers, target)
    for move, stretch in _moves(numbers, run):
        start, end, total = stretch
        shown = window(len(numbers), end - MOST_BARS // 2 + 3, MOST_BARS)
        roles: dict[int, Role] = {
            at: "strong" for at in shown if start <= at < end
        }
        caption = f"Movimiento {number(move + 1)}: {_verdict(stretch, target)}"
        answer = None
        if stretch == run:
            low, high = min(numbers[start:end]), max(numbers[start:end])
            roles[numbers.index(low, start)] = "c1"
            roles[numbers.index(high, start)] = "c2"
            answer = solution.part2(numbers, preamble=preamble)
            caption = (
                f"¡Justo! Son {count(end - start, 'número')}, y el menor más "
                f"el mayor dan {number(low)} + {number(high)} = "
                f"{number(answer)}."
            )
        if start < shown.start:
            caption += " La cola queda fuera del dibujo."
        legend = EXTREMES if stretch == run else RUNS
        yield Frame(
            caption,
            [
                skyline(numbers, shown, roles, legend),
                gauge(numbers, stretch, target),
            ],
            stats={"Desde": start + 1, "Hasta": end, "Suma": total},
            step=move + 1,
            state=partial(titled, "Los números del tramo", numbers[start:end]),
            answer=answer,
        )


def _moves(numbers: list[int], run: Stretch) -> Iterator[tuple[int, Stretch]]:
    start, end, target = run
    moves = enumerate(islice(crawl(numbers, target), start + end))
    early = islice(moves, max(0, start + end - LAST_MOVES))
    yield from (move for _, move in thin(early, 100))
    yield from moves


def _verdict(stretch: Stretch, target: int) -> str:
    _, _, total = stretch
    if total > target:
        return f"nos pasamos por {number(total - target)}, y toca encoger."
    if total < target:
        return f"nos quedamos a {number(target - total)}, y toca estirar."
    return "la suma cuadra, pero hacen falta al menos dos números."
