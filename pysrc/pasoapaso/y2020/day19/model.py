"""Las reglas y los mensajes: cómo se leen y qué les cambia la parte 2."""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.spanish import listing

Option = tuple[int, ...]  # Reglas que deben encajar una detrás de otra.
Rules = dict[int, str | list[Option]]  # Cada una: una letra, o sus opciones.


class Inbox(NamedTuple):
    """Las reglas, y los mensajes que hay que comprobar con ellas."""

    rules: Rules
    messages: list[str]


NUMBER = rf"\d{{1,{MAX_DIGITS}}}"
OPTION = rf"{NUMBER}(?: +{NUMBER})*"
RULE = rf'({NUMBER}) *: *(?:"([a-z])"|({OPTION}(?: *\| *{OPTION})*))'


def read_inbox(text: str) -> Inbox:
    """Las dos secciones del texto, si no falta ninguna regla."""
    head, tail = parsing.sections(text, "las reglas", "los mensajes")
    rules = read_rules(head)
    letters = {body for body in rules.values() if isinstance(body, str)}
    alphabet = "".join(sorted(letters | {"a", "b"}))
    return Inbox(rules, [line.only(alphabet) for line in tail])


def read_rules(block: parsing.Block) -> Rules:
    """Las reglas, si está la 0 y cada una que se nombra se define una vez."""
    rules: Rules = {}
    for line in block:
        name, letter, options = line.fields(
            RULE, 'una regla como «1: 2 3 | 3 2» o «4: "a"»'
        )
        if int(name) in rules:
            raise line.error(f"la regla {name} ya estaba definida.")
        rules[int(name)] = letter or [
            tuple(map(int, option.split())) for option in options.split("|")
        ]
    for line, body in zip(block, rules.values(), strict=True):
        for option in [] if isinstance(body, str) else body:
            for rule in option:
                if rule not in rules:
                    raise line.error(
                        f"aquí se usa la regla {rule}, que no está definida. "
                        "¿Falta alguna línea?"
                    )
    if 0 not in rules:
        raise InputError("falta la regla 0, que decide qué mensajes valen.")
    return rules


LOOPS: Rules = {8: [(42,), (42, 8)], 11: [(42, 31), (42, 11, 31)]}


def with_loops(rules: Rules) -> Rules:
    """Las reglas de la parte 2: las mismas, con otra 8 y otra 11."""
    if missing := [rule for rule in (8, 11, 31, 42) if rule not in rules]:
        raise NoSolution(
            "La parte 2 reescribe las reglas 8 y 11 usando la 42 y la 31, y "
            f"esta entrada no tiene la {listing(missing, 'ni la')}."
        )
    return rules | LOOPS
