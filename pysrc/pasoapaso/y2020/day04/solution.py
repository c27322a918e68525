"""Las reglas son datos: un diccionario con una comprobación por campo.

La parte 1 solo usa sus claves; la parte 2, también sus valores.
"""

import re
from collections.abc import Callable

from pasoapaso import parsing
from pasoapaso.y2020.day04.model import Passport, check_spacing, read_passport


def parse(text: str) -> list[Passport]:
    """Los pasaportes, separados por líneas en blanco."""
    blocks = parsing.blocks(text)
    passports = [read_passport(block) for block in blocks]
    check_spacing(blocks, passports)
    return passports


def between(digits: str, low: int, high: int) -> bool:
    """Si el texto es un número de `low` a `high`, ambos incluidos."""
    return digits.isdigit() and low <= int(digits) <= high


def is_year(value: str, low: int, high: int) -> bool:
    """Si son cuatro cifras, y el año está entre esos dos."""
    return len(value) == 4 and between(value, low, high)


HEIGHTS = {"cm": (150, 193), "in": (59, 76)}


def is_height(value: str) -> bool:
    """Si es un número con su unidad, dentro de los límites de esa unidad."""
    amount, unit = value[:-2], value[-2:]
    return unit in HEIGHTS and between(amount, *HEIGHTS[unit])


EYES = {"amb", "blu", "brn", "gry", "grn", "hzl", "oth"}

RULES: dict[str, Callable[[str], bool]] = {
    "byr": lambda value: is_year(value, 1920, 2002),
    "iyr": lambda value: is_year(value, 2010, 2020),
    "eyr": lambda value: is_year(value, 2020, 2030),
    "hgt": is_height,
    "hcl": lambda value: bool(re.fullmatch("#[0-9a-f]{6}", value)),
    "ecl": lambda value: value in EYES,
    "pid": lambda value: len(value) == 9 and value.isdigit(),
}


def is_complete(passport: Passport) -> bool:
    """Si tiene todos los campos obligatorios, que son las claves de `RULES`."""
    return all(key in passport for key in RULES)


def is_valid(passport: Passport) -> bool:
    """Si está completo y cada campo cumple su regla."""
    return is_complete(passport) and all(
        rule(passport[key]) for key, rule in RULES.items()
    )


def part1(passports: list[Passport]) -> int:
    """Cuántos pasaportes están completos."""
    return sum(map(is_complete, passports))


def part2(passports: list[Passport]) -> int:
    """Cuántos, además, están bien rellenados."""
    return sum(map(is_valid, passports))
