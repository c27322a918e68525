"""De las frases en inglés a un diccionario de diccionarios."""

import re

from pasoapaso import parsing
from pasoapaso.errors import InputError
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.parsing import Line
from pasoapaso.spanish import quote

Colour = str
Contents = dict[Colour, int]  # Cuántas bolsas lleva de cada color.
Rules = dict[Colour, Contents]

GOLD = "shiny gold"

RULE = r"([a-z]+ [a-z]+) bags contain (.+)\."
ITEM = re.compile(rf"([1-9]\d{{0,{MAX_DIGITS - 1}}}) ([a-z]+ [a-z]+) bags?")


def read_rules(text: str) -> Rules:
    """Lo que lleva dentro cada color."""
    lines = parsing.lines(text)
    rules: Rules = {}
    for line in lines:
        colour, items = line.fields(
            RULE, "una regla como «icy blue bags contain 2 hot pink bags.»"
        )
        if colour in rules:
            raise line.error(f"ya había una regla para {quote(colour)}.")
        rules[colour] = read_contents(line, items)
    check_complete(lines, rules)
    return rules


def read_contents(line: Line, items: str) -> Contents:
    """La segunda mitad de una regla."""
    contents: Contents = {}
    if items == "no other bags":
        return contents
    for item in items.split(","):
        match = ITEM.fullmatch(item.strip())
        if not match:
            raise line.error(
                "esperaba una cantidad positiva y un color, como «2 hot pink "
                f"bags», pero pone {quote(item.strip())}."
            )
        amount, colour = match.groups()
        if colour in contents:
            raise line.error(f"esta regla nombra dos veces {quote(colour)}.")
        contents[colour] = int(amount)
    return contents


def check_complete(lines: list[Line], rules: Rules) -> None:
    """Un color sin regla no es una bolsa vacía: es un texto incompleto."""
    for line, contents in zip(lines, rules.values(), strict=True):
        for colour in contents:
            if colour not in rules:
                raise line.error(
                    f"aquí aparece {quote(colour)}, pero ninguna regla dice "
                    "qué lleva dentro. ¿Se ha cortado la entrada al copiarla?"
                )
    if GOLD not in rules:
        raise InputError(f"falta la regla de nuestra bolsa, «{GOLD}».")
