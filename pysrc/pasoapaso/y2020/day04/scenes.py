"""Los pasaportes, uno por fila, frente a las reglas, una por columna."""

from collections.abc import Callable
from functools import partial

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frames,
    Grid,
    Key,
    Span,
    Table,
    boxed,
    titled,
)
from pasoapaso.scenes.tallies import Line, tally
from pasoapaso.spanish import listing, number, quote, shorten
from pasoapaso.y2020.day04.model import KEYS, Passport
from pasoapaso.y2020.day04.solution import RULES, is_complete, is_valid

MOST_CHARACTERS = 11
BLANK, FINE, MISSING, WRONG, IGNORED, ADMITTED, REJECTED = range(7)
WANTED = {
    "byr": "de 1920 a 2002",
    "iyr": "de 2010 a 2020",
    "eyr": "de 2020 a 2030",
    "hgt": "150-193 cm, 59-76 in",
    "hcl": "# y seis de 0-9, a-f",
    "ecl": "uno de los 7 colores",
    "pid": "nueve cifras",
}


def part1(passports: list[Passport]) -> Frames:
    """Un solo hueco en la fila basta para rechazarla."""
    return _control(passports, strict=False)


def part2(passports: list[Passport]) -> Frames:
    """Cada columna aplica, además, su regla."""
    return _control(passports, strict=True)


def _control(passports: list[Passport], strict: bool) -> Frames:
    passes = is_valid if strict else is_complete
    for line in tally(map(passes, passports), ("Pasaporte", "Admitidos"), 320):
        passport = passports[line.at]
        yield line.frame(
            f"Pasaporte {number(line.at + 1)}: {_verdict(passport, strict)}. "
            f"Admitidos: {number(line.total)}.",
            [_sheet(passports, line, strict), _form(passport, strict)],
            partial(_admitted, passports, line.at + 1, passes),
        )


def _legend(strict: bool) -> list[Key]:
    return [
        Key("", "empty"),
        Key("Cumple" if strict else "Está", "soft", "✓"),
        Key("Falta", "active", "?"),
        Key("No cumple" if strict else "", "bad", "✗"),
        Key("Da igual", "muted", "·"),
        Key("", "good", "sí"),
        Key("", "empty", "no"),
    ]


def _status(passport: Passport, key: str, strict: bool) -> int:
    if key not in RULES:
        return IGNORED if key in passport else BLANK
    if key not in passport:
        return MISSING
    return WRONG if strict and not RULES[key](passport[key]) else FINE


def _row(passport: Passport, strict: bool) -> list[int]:
    row = [_status(passport, key, strict) for key in KEYS]
    return [*row, REJECTED if MISSING in row or WRONG in row else ADMITTED]


def _verdict(passport: Passport, strict: bool) -> str:
    faults = []
    for status, verb in (MISSING, "falta"), (WRONG, "no cumple"):
        keys = [key for key in KEYS if _status(passport, key, strict) == status]
        if keys:
            faults.append(f"{verb}{'n' * (len(keys) > 1)} {listing(keys)}")
    return "; ".join(faults) or ("todo en regla" if strict else "completo")


def _sheet(passports: list[Passport], line: Line, strict: bool) -> Grid:
    at, near, width = line.at, line.near, len(KEYS) + 1
    judged = passports[near.start : at + 1]
    cells = bytes(cell for each in judged for cell in _row(each, strict))
    y, legend = at - near.start, _legend(strict)
    cells = cells.ljust(width * len(near), b"\0")
    return Grid(
        width,
        cells,
        legend,
        labels=[legend[cell].symbol for cell in cells],
        columns=[*KEYS, "Pasa"],
        rows=[str(row + 1) for row in near],
        marks=[boxed(0, y, width, 1)],
        explain=partial(_why, judged, strict),
    )


def _form(passport: Passport, strict: bool) -> Table:
    rows: list[list[Cell]] = []
    for key in RULES:
        value, status = (
            passport.get(key, "falta"),
            _status(passport, key, strict),
        )
        value = shorten(value, MOST_CHARACTERS)
        role = _legend(strict)[status].role
        # Con un ancho fijo, la tabla no baila de un pasaporte a otro.
        cell: Cell = [
            value if status == FINE else Span(value, role),
            " " * (MOST_CHARACTERS - len(value)),
        ]
        rows.append([key, cell, WANTED[key]] if strict else [key, cell])
    return Table(["", "Valor", "Regla"] if strict else ["", "Valor"], rows)


def _why(judged: list[Passport], strict: bool, x: int, y: int) -> Explanation:
    if y >= len(judged):
        return Explanation("A este pasaporte aún no le ha llegado el turno.")
    passport = judged[y]
    row = _row(passport, strict)
    if x == len(KEYS):
        faults = [at for at, cell in enumerate(row) if cell in (MISSING, WRONG)]
        return Explanation(
            f"{'No pasa' if faults else 'Pasa'}: {_verdict(passport, strict)}.",
            [(at, y, "ink") for at in faults],
        )
    key = KEYS[x]
    if key not in RULES:
        return Explanation(f"«{key}» no tiene regla: da igual si está o no.")
    if key not in passport:
        return Explanation(f"No tiene «{key}», que es obligatorio.")
    field = quote(f"{key}:{passport[key]}")
    if not strict:
        return Explanation(f"Pone {field}. De momento, con que esté basta.")
    outcome = "cumple" if row[x] == FINE else "no cumple"
    return Explanation(f"{field} {outcome} su regla: {WANTED[key]}.")


def _admitted(
    passports: list[Passport], read: int, passes: Callable[[Passport], bool]
) -> str:
    lines = (
        f"{place}. " + " ".join(map(":".join, passport.items()))
        for place, passport in enumerate(passports[:read], start=1)
        if passes(passport)
    )
    return titled(f"Pasaportes admitidos hasta el {read}, con su puesto", lines)
