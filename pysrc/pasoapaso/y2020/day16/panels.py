"""Los dibujos del día: las reglas sobre la recta y la tabla de candidatos."""

from typing import NamedTuple

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Plot,
)
from pasoapaso.scenes.intervals import Bar, Pin, number_line
from pasoapaso.spanish import quote, shorten
from pasoapaso.y2020.day16.model import PREFIX, Notes, Ticket
from pasoapaso.y2020.day16.solution import Candidates, Rejected

MOST_FIELDS = 40  # Y otras tantas columnas: lo demás no se dibuja.

REJECTED, OPEN, TAKEN, FRESH, OWNED = range(5)
KEYS = [
    Key("No encaja", "empty"),
    Key("Posible", "strong"),
    Key("Tachada", "muted", "×"),
    Key("Recién descartada", "active", "×"),
    Key("Suya", "good", "✓"),
]
LINE_KEYS = [
    Key("Admitido", "soft"),
    Key("Número", "plain"),
    Key("Imposible", "bad"),
]


def short(field: str) -> str:
    """El nombre de un campo, abreviado para que quepa en un margen."""
    name = field.replace(f"{PREFIX} ", "dep. ").replace("arrival ", "arr. ")
    return shorten(name, 10)


def crossing(notes: Notes, ticket: Ticket, bad: set[int], top: int) -> Plot:
    """Los intervalos de cada campo, cruzados por los números de un billete."""
    fields = list(notes.rules)[:MOST_FIELDS]
    rules = enumerate(notes.rules[field][:4] for field in fields)
    values = sorted(ticket[:MOST_FIELDS], key=bad.__contains__)
    return number_line(
        (0, top),
        list(map(short, fields)),
        [Bar(low, high, y) for y, rule in rules for low, high in rule],
        LINE_KEYS,
        pins=[Pin(v, "bad", True) if v in bad else Pin(v) for v in values],
        axis="Valor",
        aspect=2 if len(fields) < 8 else 0.95,
        thinnest=0,
    )


class Evidence(NamedTuple):
    """Lo que justifica cada casilla, y el orden en que se dibujan."""

    notes: Notes
    rejected: Rejected
    tickets: list[Ticket]
    fields: list[str]
    columns: list[int]


def board(
    evidence: Evidence,
    options: Candidates,
    fresh: Candidates,
    owners: dict[int, str],
) -> Grid:
    """Campos por columnas. `fresh` tenía también las recién descartadas."""
    fields = evidence.fields[:MOST_FIELDS]
    columns = evidence.columns[:MOST_FIELDS]
    latest = next(reversed(owners), None)

    def state(field: str, column: int) -> int:
        if column not in options[field]:
            return FRESH if column in fresh[field] else REJECTED
        if column not in owners:
            return OPEN
        if owners[column] == field:
            return OWNED
        return FRESH if column == latest else TAKEN

    def why(x: int, y: int) -> Explanation:
        field, column = fields[y], columns[x]
        if column not in options[field]:
            return Explanation(_witness(evidence, field, column))
        fits = f"{quote(field)} admite lo visto en la columna {column + 1}"
        if column not in owners:
            return Explanation(f"{fits}, que sigue libre.")
        if owners[column] == field:
            return Explanation(f"{fits}, y no le quedaba otra.")
        rows = [at for at, name in enumerate(fields) if name == owners[column]]
        return Explanation(
            f"{fits}, pero ya es de {quote(owners[column])}.",
            [(x, row, "ink") for row in rows],
        )

    cut = len(evidence.fields) > MOST_FIELDS
    return Grid(
        len(columns),
        bytes(state(field, column) for field in fields for column in columns),
        KEYS,
        title="Campos y columnas" + (f" (solo {MOST_FIELDS})" if cut else ""),
        columns=[str(column + 1) for column in columns],
        rows=[short(field) for field in fields],
        explain=why,
    )


def _witness(evidence: Evidence, field: str, column: int) -> str:
    seen = (ticket[column] for ticket in evidence.tickets)
    value = next(n for n in seen if n in evidence.rejected[field])
    ranges = (f"{low}-{high}" for low, high in evidence.notes.rules[field])
    return (
        f"Un billete válido lleva un {value} en la columna {column + 1}, y "
        f"{quote(field)} solo admite {' o '.join(ranges)}."
    )
