"""Una línea, símbolo a símbolo; las demás, en el punto en que se deciden."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from math import log

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Plot,
    Role,
    Span,
    Table,
    bars,
    spread,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day10 import solution
from pasoapaso.y2021.day10.naive import EMPTY_PAIR, erasures
from pasoapaso.y2021.day10.panels import MOST_SYMBOLS, Reading, Room, room_for
from pasoapaso.y2021.day10.solution import (
    DIGIT,
    check,
    ending,
    endings,
    penalty,
    score,
)

MOST_LINES = 120


def _slowly(line: str, room: Room) -> Iterator[Reading]:
    """La lectura tras cada símbolo, hasta el error o el final."""
    for read in range(1, len(line) + 1):
        now = Reading(line, read, room)
        yield now
        if now.error is not None:
            return


def _tour(
    lines: list[str], detailed: int
) -> Iterator[tuple[int, int, Reading, bool]]:
    """El paso, la línea, su lectura y si va aún símbolo a símbolo."""
    chosen = sorted({detailed, *(at for at, _ in thin(lines, MOST_LINES))})
    room = room_for([lines[at] for at in chosen])
    extra = 0
    for at in chosen:
        if at == detailed and len(lines[at]) <= MOST_SYMBOLS:
            for now in _slowly(lines[at], room):
                yield at + extra, at, now, True
                extra += 1
        yield at + extra, at, Reading(lines[at], len(lines[at]), room), False


def _title(lines: list[str], at: int) -> str:
    sample = " (vemos una muestra)" if len(lines) > MOST_LINES else ""
    return f"Línea {number(at + 1)} de {number(len(lines))}{sample}"


def _verdict(now: Reading) -> str:
    if now.error is not None:
        return f"Corrupta. {now.story(now.error)}"
    if now.stack:
        return (
            f"Incompleta: se acaba debiendo {count(len(now.stack), 'cierre')}."
        )
    return "Completa: se acaba con la pila vacía."


def reading(lines: list[str], *, line: int) -> Frames:
    """Esa línea, contando desde 1, símbolo a símbolo."""
    text = lines[line - 1]
    for now in _slowly(text, room_for([text])):
        panels = now.symbols("La línea", moving=True), now.history()
        yield Frame(
            now.story(now.cursor),
            [*panels, now.summary()],
            state=partial(_as_text, [text], 0, now.cursor + 1),
        )


def part1(lines: list[str]) -> Frames:
    """La primera línea corrupta, despacio, y lo que suma cada una."""
    points = list(map(penalty, lines))
    totals = list(accumulate(points, initial=0))
    first = next((at for at, value in enumerate(points) if value), 0)
    for step, at, now, moving in _tour(lines, first):
        total = totals[at if moving else at + 1]
        panels = (
            now.symbols(_title(lines, at), moving),
            now.history(),
            now.summary(["Total", number(total)]),
        )
        state = partial(_as_text, lines, at, now.cursor + 1)
        if moving:
            yield Frame(now.story(now.cursor), panels, step=step, state=state)
            continue
        gain = f"Suma {number(points[at])}." if points[at] else "No suma."
        stats = {"Línea": at + 1, "Puntos": points[at], "Total": total}
        yield Frame(f"{_verdict(now)} {gain}", panels, stats, step, state=state)
    answer = solution.part1(lines)
    corrupted = count(
        sum(map(bool, points)), "línea corrupta", "líneas corruptas"
    )
    caption = f"En total, {corrupted} y {number(answer)} puntos."
    yield Frame(caption, panels, answer=answer, state=state)


def part2(lines: list[str]) -> Frames:
    """Cada pila que sobra se vuelve un número; al final, se ordenan."""
    values = list(map(score, endings(lines)))
    owners = [at for at, line in enumerate(lines) if ending(line)]
    scores = dict(zip(owners, values, strict=True))
    sample = spread(values, MOST_LINES)
    for step, at, now, moving in _tour(lines, owners[0] if owners else 0):
        caption = now.story(now.cursor) if moving else _verdict(now)
        value = 0 if moving else scores.get(at, 0)
        if not moving:
            caption += f" Vale {number(value)}." if value else " No cuenta."
        seen = [v for n, v in sample if owners[n] < at + (not moving)]
        chart = _chart(seen, len(sample), max(values, default=1), bool(value))
        panels = (
            now.symbols(_title(lines, at), moving),
            now.history() if moving else chart,
            _ending(now, value),
        )
        points = value if value < 10**21 else number(value)
        stats: dict[str, int | str] = {"Línea": at + 1, "Puntos": points}
        state = partial(_as_text, lines, at, now.cursor + 1)
        yield Frame(
            caption, panels, None if moving else stats, step, state=state
        )
    answer = solution.part2(lines)
    at = owners[values.index(answer)]
    now = Reading(lines[at], len(lines[at]), now.room)
    half, is_odd = divmod(len(values), 2)
    place = (
        f"deja {number(half)} a cada lado" if is_odd else "empata en el centro"
    )
    yield Frame(
        f"Ordenadas las puntuaciones, la de la línea {number(at + 1)} "
        f"{place}: {number(answer)}.",
        [
            now.symbols(_title(lines, at)),
            _ranking(sorted(values)),
            _ending(now, answer),
        ],
        answer=answer,
        state=state,
    )


def _as_text(lines: list[str], at: int, read: int) -> str:
    """Las líneas anteriores a `at` y los `read` primeros símbolos de esa."""
    rows = []
    for line in *lines[:at], lines[at][:read]:
        stack, error = check(line)
        owed = "".join(reversed(stack)) or "nada"
        rows.append(
            f"{line} debe {owed}"
            if error is None
            else f"{line[: error + 1]} corrupta, debía {owed}"
        )
    return titled("Lo leído de cada línea, y los cierres pendientes", rows)


def _ending(now: Reading, value: int) -> Table:
    closers = "".join(now.stack[::-1]) if value else ""
    more = "…" if len(closers) > 24 else ""
    digits = "".join(str(DIGIT[symbol]) for symbol in closers[:24])
    return now.summary(
        ["Falta", closers[:24] + more or "·"], ["Base 5", digits + more or "·"]
    )


def _chart(scores: list[int], slots: int, top: int, fresh: bool) -> Plot:
    """Una barra por puntuación, tan alta como cifras tiene en base 5."""
    roles: list[Role] = ["plain"] * len(scores)
    if fresh and roles:
        roles[-1] = "active"
    return Plot(
        Axis(-0.6, max(slots, 3) - 0.4, ticks=()),
        Axis(0, 1.15 * log(5 * top, 5), ticks=()),
        bars([log(5 * value, 5) for value in scores], roles),
        title="Puntuaciones, en escala logarítmica",
        aspect=2.8,
    )


def _ranking(scores: list[int]) -> Plot:
    half = len(scores) // 2
    stride = half // (MOST_LINES // 2) + 1
    sample = scores[half % stride :: stride]
    plot = _chart(sample, len(sample), scores[-1], fresh=False)
    middle, heights = len(sample) // 2, [log(5 * v, 5) for v in sample]
    roles: list[Role] = ["plain"] * len(sample)
    roles[middle] = "active"
    label = Label(middle, heights[middle], "Mediana", "above")
    return plot._replace(marks=[*bars(heights, roles), label])


def scoring(lines: list[str], *, line: int) -> Frames:
    """La cuenta de un final, en decimal y en base 5."""
    closers = ending(lines[line - 1])
    digits = "".join(str(DIGIT[symbol]) for symbol in closers)
    rows: list[list[Cell]] = [
        [
            symbol,
            f"5 × {score(closers[:at]):2} + {digits[at]} = "
            f"{score(closers[: at + 1])}",
            [*(f"{d} " for d in digits[:at]), Span(digits[at], "active")],
        ]
        for at, symbol in enumerate(closers)
    ]
    yield Frame(
        f"Los {len(closers)} cierres que le faltan a la línea {line}.",
        [Table(["Cierre", "Cuenta", "En base 5"], rows)],
    )


def erasing(lines: list[str], *, line: int) -> Frames:
    """Las pasadas de quien tacha parejas contiguas."""
    rows: list[list[Cell]] = []
    for done, rest in enumerate(erasures(lines[line - 1])):
        between, pairs = EMPTY_PAIR.split(rest), EMPTY_PAIR.findall(rest)
        pieces: list[str | Span] = [" ".join(between[0])]
        for pair, after in zip(pairs, between[1:], strict=True):
            pieces += (
                " ",
                Span(" ".join(pair), "active"),
                " ".join(["", *after]),
            )
        rows.append([str(done), pieces])
    key = Key("Se tacha en la pasada siguiente", "active")
    yield Frame(
        f"La línea {line} encoge durante {count(len(rows) - 1, 'pasada')}.",
        [Table(["Pasada", "Queda"], rows, [key])],
    )
