"""Los números que caen fuera, y la tabla que acaba siendo una escalera."""

from collections import Counter
from functools import partial
from itertools import chain

from pasoapaso.elimination import eliminate
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.scenes import Frame, Frames, thin, titled
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, listing, number, quote
from pasoapaso.y2020.day16 import solution
from pasoapaso.y2020.day16.model import Notes
from pasoapaso.y2020.day16.panels import Evidence, board, crossing
from pasoapaso.y2020.day16.solution import (
    Candidates,
    candidates,
    departure_columns,
    impossible,
    rejections,
    valid_tickets,
)

MOST_TICKETS = 40


def part1(notes: Notes) -> Frames:
    """Un número es imposible si su vertical no toca ningún intervalo."""
    bad = impossible(rejections(notes))
    ends = (high for ranges in notes.rules.values() for _, high in ranges)
    top = max(chain(ends, *notes.nearby))
    faults = [[n for n in ticket if n in bad] for ticket in notes.nearby]
    invalid = thin((at for at, found in enumerate(faults) if found), 80)
    columns = "Billete", "Suma"
    for line in tally(map(sum, faults), columns, MOST_TICKETS, invalid):
        at = line.at
        verdict = "todos sus números caben en algún campo"
        if faults[at]:
            verdict = (
                f"ningún campo admite el {listing(faults[at][:5], 'ni el')}"
            )
        yield line.frame(
            f"Billete {at + 1}: {verdict}. Llevamos {number(line.total)}.",
            [crossing(notes, notes.nearby[at], bad, top)],
            partial(_faults, faults, at + 1),
            {"Añade": sum(faults[at])},
        )


def part2(notes: Notes) -> Frames:
    """Los billetes descartan casillas, y el descarte acaba el trabajo."""
    afford("Dibujar las tablas", memory=5000 * len(notes.rules) ** 2)
    yield from sifting(notes)
    yield from staircase(notes)


def sifting(notes: Notes) -> Frames:
    """Cada billete válido cierra algunas columnas a algunos campos."""
    evidence = _evidence(notes)
    tickets = evidence.tickets
    before = candidates([], evidence.rejected)
    for _, seen in thin(range(len(tickets) + 1), 24):
        options = candidates(tickets[:seen], evidence.rejected)
        caption = "Sin mirar ningún billete, todo es posible."
        if seen:
            caption = f"Billetes válidos mirados: {seen} de {len(tickets)}."
            if len(notes.rules) <= 6:
                caption += (
                    f" El último es {','.join(map(str, tickets[seen - 1]))}."
                )
        yield Frame(
            caption,
            [board(evidence, options, before, {})],
            stats=_stats(seen, options, {}),
            step=seen,
            state=partial(_columns, options, {}),
        )
        before = options


def staircase(notes: Notes) -> Frames:
    """Ordenada, la tabla es una escalera que se baja peldaño a peldaño."""
    evidence = _evidence(notes)
    options = candidates(evidence.tickets, evidence.rejected)
    wanted = Counter(chain.from_iterable(options.values()))
    evidence.fields.sort(key=lambda field: len(options[field]))
    evidence.columns.sort(key=lambda column: -wanted[column])
    forced = list(eliminate(options))

    def frame(caption: str, done: int, answer: int | None = None) -> Frame:
        owners = {column: field for field, column in forced[:done]}
        return Frame(
            caption,
            [board(evidence, options, options, owners)],
            stats=_stats(len(evidence.tickets), options, owners),
            step=len(evidence.tickets) + done,
            answer=answer,
            state=partial(_columns, options, owners),
        )

    yield frame("Ordenamos campos y columnas por sus casillas posibles.", 0)
    for at, (field, column) in thin(forced, 60):
        caption = f"A {quote(field)} solo le queda la columna {column + 1}."
        yield frame(caption, at + 1)
    try:
        ours = [notes.ours[at] for at in departure_columns(options, notes.ours)]
    except NoSolution as reason:
        yield frame(str(reason), len(forced))
        return
    answer = solution.part2(notes)
    product = number(answer)
    if 1 < len(ours) <= 8:
        product = " × ".join(map(str, ours)) + " = " + product
    yield frame(
        f"Nuestro billete tiene {count(len(ours), 'campo')} de salida: "
        f"{product}.",
        len(forced),
        answer,
    )


def _evidence(notes: Notes) -> Evidence:
    rejected = rejections(notes)
    tickets = valid_tickets(notes, rejected)
    columns = list(range(len(notes.rules)))
    return Evidence(notes, rejected, tickets, list(notes.rules), columns)


def _stats(
    seen: int, options: Candidates, owners: dict[int, str]
) -> dict[str, int]:
    free = sum(len(columns - owners.keys()) for columns in options.values())
    return {"Billetes": seen, "Posibles": free, "Resueltos": len(owners)}


def _faults(faults: list[list[int]], read: int) -> str:
    lines = (
        f"{ticket}: {','.join(map(str, found))}"
        for ticket, found in enumerate(faults[:read], start=1)
        if found
    )
    return titled(f"Números imposibles de cada billete, hasta el {read}", lines)


def _columns(options: Candidates, owners: dict[int, str]) -> str:
    lines = (
        f"{field}: "
        + ",".join(
            str(column + 1)
            for column in sorted(columns)
            if owners.get(column, field) == field
        )
        for field, columns in options.items()
    )
    return titled("Columnas (desde 1) que puede ocupar cada campo", lines)
