"""Los pasaportes: el reglamento es un diccionario, con una regla por campo."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

Passport = dict[str, str]


def parse(text: str) -> list[Passport]:
    """Los campos de cada bloque de líneas, con sus valores."""
    return [
        dict(field.split(":") for field in block.split())
        for block in text.split("\n\n")
    ]


REQUIRED = {"byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"}


def is_complete(passport: Passport) -> bool:
    """Si tiene todos los campos obligatorios."""
    return all(key in passport for key in REQUIRED)


def part1(passports: list[Passport]) -> int:
    return sum(is_complete(passport) for passport in passports)


def between(digits: str, low: int, high: int) -> bool:
    """Si el texto es un número de `low` a `high`, ambos incluidos."""
    return digits.isdigit() and low <= int(digits) <= high


def is_height(value: str) -> bool:
    """Si es un número con su unidad, dentro de los límites de esa unidad."""
    amount, unit = value[:-2], value[-2:]
    if unit == "cm":
        return between(amount, 150, 193)
    return unit == "in" and between(amount, 59, 76)


EYES = {"amb", "blu", "brn", "gry", "grn", "hzl", "oth"}

RULES: dict[str, Callable[[str], bool]] = {
    "byr": lambda value: len(value) == 4 and between(value, 1920, 2002),
    "iyr": lambda value: len(value) == 4 and between(value, 2010, 2020),
    "eyr": lambda value: len(value) == 4 and between(value, 2020, 2030),
    "hgt": is_height,
    "hcl": lambda value: bool(re.fullmatch("#[0-9a-f]{6}", value)),
    "ecl": lambda value: value in EYES,
    "pid": lambda value: bool(re.fullmatch("[0-9]{9}", value)),
}


def is_valid(passport: Passport) -> bool:
    """Si está completo y cada campo cumple su regla."""
    return is_complete(passport) and all(
        rule(passport[key]) for key, rule in RULES.items()
    )


def part2(passports: list[Passport]) -> int:
    return sum(is_valid(passport) for passport in passports)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    passports = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(passports))
    print("Parte 2:", part2(passports))
