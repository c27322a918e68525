"""Una ventana avanza por el banco, y de cada parada sale una cifra."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Ramp,
    Span,
    Table,
    allowed,
    framed,
    thin,
    titled,
)
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import count, number, shorten
from pasoapaso.y2025.day03.program import best_pair
from pasoapaso.y2025.day03.solution import Bank, maxima, picks

MOST_SIDE = 20
MOST_ROWS = 6
MOST_FRAMES = 100
OPENING = 48  # Las cifras que se ven elegir una a una, antes de ir por bancos.
SKIPPED, CHOSEN, OPEN, BEST, RESERVED = range(1, 6)
LEGEND = [
    Key("", "empty"),
    Key("Descartada", "muted"),
    Key("Elegida", "strong"),
    Key("Ventana", "pending"),
    Key("La mejor", "active"),
    Key("Reserva", "soft"),
]


def part1(banks: list[Bank]) -> Frames:
    """Las decenas, y después las unidades."""
    return _choosing(banks, 2)


def part2(banks: list[Bank], *, digits: int = 12) -> Frames:
    """Lo mismo, con una reserva más larga."""
    return _choosing(banks, digits)


def pairs(banks: list[Bank]) -> Frames:
    """Todas las parejas del primer banco."""
    bank = banks[0]
    cells = [(y, x) for y in range(len(bank) - 1) for x in range(1, len(bank))]
    labels = [bank[y] + bank[x] if y < x else "" for y, x in cells]
    tens, units = picks(bank, 2)

    def why_pair(x: int, y: int) -> Explanation:
        if y > x:
            return Explanation("Las unidades tienen que ir tras las decenas.")
        pair = bank[y] + bank[x + 1]
        return Explanation(f"Las posiciones {y} y {x + 1} dan {pair}.")

    grid = Grid(
        len(bank) - 1,
        bytes(int(label or 0) for label in labels),
        LEGEND[:1],
        "Las decenas, a la izquierda; las unidades, arriba",
        Ramp("Número", "11", "99", top=99),
        labels,
        columns=list(bank[1:]),
        rows=list(bank[:-1]),
        marks=[framed(units - 1, tens, role="active")],
        explain=why_pair,
    )
    tried = count(sum(map(bool, labels)), "pareja")
    yield Frame(f"De las {tried} de {bank}, gana {best_pair(bank)}.", [grid])


def nested(banks: list[Bank]) -> Frames:
    """El mejor número de cada largo, del banco entero a una sola cifra."""
    bank = banks[0]
    sizes = range(len(bank), 0, -1)
    rows = [picks(bank, size) for size in sizes]
    cells = bytes(
        SKIPPED if at not in row else CHOSEN if at in below else BEST
        for row, below in zip(rows, [*rows[1:], rows[-1]], strict=True)
        for at in range(len(bank))
    )

    def why_kept(x: int, y: int) -> Explanation:
        best = "".join(bank[at] for at in rows[y])
        return Explanation(f"Con {count(sizes[y], 'cifra')}, gana {best}.")

    legend = [*LEGEND[:OPEN], Key("", "empty"), Key("La que sobra", "active")]
    grid = Grid(
        len(bank),
        cells,
        legend,
        labels=[d * (at in row) for row in rows for at, d in enumerate(bank)],
        rows=list(map(str, sizes)),
        explain=why_kept,
    )
    yield Frame("Cada fila es la de arriba con una cifra menos.", [grid])


def _choosing(banks: list[Bank], digits: int) -> Frames:
    values = maxima(banks, digits)
    totals = [0, *accumulate(values)]
    steps = range(len(banks) * digits)
    ends = [step for _, step in thin(steps[digits - 1 :: digits], MOST_FRAMES)]
    for step in sorted({*steps[: allowed(OPENING)], *ends}):
        row, turn = divmod(step, digits)
        bank, places = banks[row], picks(banks[row], digits)[: turn + 1]
        *before, digit = [bank[place] for place in places]
        done = row + (len(places) == digits)
        news = f"Quedan {digits - len(places)} por elegir."
        if done > row:
            news = f"Con este banco, la suma llega a {number(totals[done])}."
        elif digits - len(places) == 1:
            news = "Queda una por elegir."
        so_far = shorten("".join(before), MOST_SIDE)
        blanks = "·" * min(digits - len(places), MOST_SIDE - len(so_far))
        table = Table(
            ["Banco", "Número"],
            [
                [
                    str(row + 1),
                    [f"{so_far} ", Span(digit, "active"), f" {blanks}"],
                ]
            ],
        )
        yield Frame(
            f"Lo mejor de la ventana es un {digit}. {news}",
            [_bank(bank, places, len(bank) - digits + len(places)), table],
            {"Banco": row + 1, "Elegidas": len(places), "Suma": totals[done]},
            step + 1,
            totals[-1] if step == steps[-1] else None,
            partial(_numbers, values, row, "".join([*before, digit])),
        )


def _bank(bank: Bank, places: Sequence[int], stop: int) -> Grid:
    """El banco al elegir la última de `places`, antes de `stop`."""
    *before, best = places
    start = before[-1] + 1 if before else 0

    def kind(at: int) -> int:
        if at < start:
            return CHOSEN if at in before else SKIPPED
        return RESERVED if at >= stop else BEST if at == best else OPEN

    def why(at: int) -> Story:
        if at >= len(bank):
            return "El banco ya se ha acabado.", ()
        if at in before:
            return f"Es la cifra {before.index(at) + 1} del número.", ()
        if at < start:
            winner = next(place for place in before if place > at)
            return f"Se quedó atrás al elegir un {bank[winner]}.", [winner]
        if at >= stop:
            missing = count(len(bank) - stop, "cifra")
            return f"Aún no: hay que dejar sitio a {missing} más.", ()
        if at == best:
            return "Ninguna de la ventana es mayor, ni igual y anterior.", ()
        if bank[at] == bank[best]:
            return "Empata, pero la primera deja más donde elegir.", [best]
        return f"En la ventana hay algo mejor: un {bank[best]}.", [best]

    view = tape(len(bank), MOST_SIDE, best, MOST_ROWS)
    shown = range(view.shown.start, min(view.shown.stop, len(bank)))
    labels = [bank[at] for at in shown]
    grid = view.grid(map(kind, shown), LEGEND, why, labels=labels)
    y, x = divmod(best - shown.start, view.width)
    return grid._replace(marks=[framed(x, y)])


def _numbers(values: list[int], row: int, growing: str) -> str:
    heading = "El número de cada banco; del último, lo elegido hasta ahora"
    return titled(heading, [*values[:row], growing])
