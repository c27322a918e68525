"""Las notas: las reglas, nuestro billete y los de los demás."""

import re
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.spanish import count, quote

Ticket = list[int]
Ranges = list[tuple[int, int]]  # Con los dos extremos incluidos.

RULE = r"([a-z][a-z0-9 _]*): *(\d+-\d+(?: or \d+-\d+)*)"
NUMBERS = re.compile(rf"\d{{1,{MAX_DIGITS}}}(?:,\d{{1,{MAX_DIGITS}}})*")
PREFIX = "departure"
HEADINGS = "your ticket:", "nearby tickets:"


class Notes(NamedTuple):
    """Los intervalos de cada campo, y los billetes."""

    rules: dict[str, Ranges]
    ours: Ticket
    nearby: list[Ticket]


def read_notes(text: str) -> Notes:
    """Las tres secciones, que se reconocen por sus encabezados."""
    lines = [line for block in parsing.blocks(text) for line in block]
    texts = [line.text for line in lines]
    ours, nearby = (texts.index(h) if h in texts else None for h in HEADINGS)
    rules = read_rules(lines[:ours])
    if ours is None:
        raise InputError("tras las reglas falta la sección «your ticket:».")
    if not rules:
        raise lines[0].error("antes de los billetes faltan las reglas.")
    if is_clipped(list(rules)):
        raise lines[0].error(
            f"parece que aquí falta el principio de «{PREFIX}». "
            "¿Se ha cortado al copiar?"
        )
    own = [read_ticket(line, len(rules)) for line in lines[ours + 1 : nearby]]
    if len(own) != 1:
        raise lines[ours].error(
            "aquí debe venir un solo billete, y después «nearby tickets:»."
        )
    if nearby is None or nearby == len(lines) - 1:
        raise lines[-1].error("después de esto faltan los billetes cercanos.")
    others = [read_ticket(line, len(rules)) for line in lines[nearby + 1 :]]
    return Notes(rules, own[0], others)


def is_clipped(fields: list[str]) -> bool:
    """Si el primer campo es uno de salida que ha perdido sus primeras letras.

    Seguiría siendo una regla válida, pero faltaría un factor en la parte 2.
    """
    word, *rest = fields[0].split()
    is_tail = bool(rest) and PREFIX[1:].endswith(word)
    return is_tail and any(field.startswith(PREFIX) for field in fields)


def read_rules(lines: parsing.Block) -> dict[str, Ranges]:
    """Los intervalos que admite cada campo."""
    rules: dict[str, Ranges] = {}
    for line in lines:
        name, listed = line.fields(RULE, "una regla como «seat: 1-4 or 7-9»")
        if name in rules:
            raise line.error(f"el campo {quote(name)} está repetido.")
        pairs = re.findall(r"(\d+)-(\d+)", listed)
        rules[name] = [(int(low), int(high)) for low, high in pairs]
        if any(low > high for low, high in rules[name]):
            raise line.error(
                "aquí hay un intervalo que acaba antes de empezar."
            )
    return rules


def read_ticket(line: parsing.Line, fields: int) -> Ticket:
    """Los números de un billete, uno por campo."""
    if NUMBERS.fullmatch(line.text):
        ticket = list(map(int, line.text.split(",")))
    else:  # Más lento, pero sabe decir qué falla.
        ticket = line.integers()
    if len(ticket) != fields:
        raise line.error(
            f"este billete tiene {count(len(ticket), 'número')}, y hay "
            f"{count(fields, 'regla')}. ¿Se ha cortado algo al copiar?"
        )
    return ticket
