"""Cada pasaporte, en orden y en una línea, contra una sola expresión."""

import re

from pasoapaso.y2020.day04.model import Passport

VALID = (
    r"byr:(19[2-9]\d|200[0-2]) "
    r"ecl:(amb|blu|brn|gry|grn|hzl|oth) "
    r"eyr:(202\d|2030) "
    r"hcl:#[\da-f]{6} "
    r"hgt:0*((1[5-8]\d|19[0-3])cm|(59|6\d|7[0-6])in) "
    r"iyr:(201\d|2020) "
    r"pid:\d{9}"
)


def fields(passport: Passport) -> list[str]:
    """Los campos en orden alfabético, sin el que no importa."""
    return sorted(f"{key}:{passport[key]}" for key in passport if key != "cid")


def part1(passports: list[Passport]) -> int:
    """Los que tienen siete campos que importan."""
    return len([each for each in passports if len(fields(each)) == 7])


def part2(passports: list[Passport]) -> int:
    """Los que encajan en la expresión."""
    lines = [" ".join(fields(passport)) for passport in passports]
    return len([line for line in lines if re.fullmatch(VALID, line)])
