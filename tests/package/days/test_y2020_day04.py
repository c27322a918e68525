"""2020/04: an invalid passport is counted out, a damaged paste is refused."""

import re

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 4)], ids=["2020/04"])

GOOD = "byr:1990 iyr:2015 eyr:2025 hgt:175cm\nhcl:#40a040 ecl:brn pid:000000042"


@pytest.mark.parametrize(
    ("key", "valid", "invalid"),
    [
        ("byr", "1920 2002", "1919 2003 01990 199 year"),
        ("iyr", "2010 2020", "2009 2021"),
        ("eyr", "2020 2030", "2019 2031"),
        ("hgt", "150cm 193cm 59in 76in", "149cm 194cm 58in 77in 70 cm 175CM"),
        ("hcl", "#09af09", "09af09 #09af0 #09af090 #09ag09 #09AF09"),
        ("ecl", "amb oth", "am ambblu BRN"),
        ("pid", "000000000", "00000000 0000000000 1_000_000 -12345678"),
    ],
)
def test_a_bad_value_only_fails_part_2(puzzle, key, valid, invalid):
    for values, answer in (valid, 1), (invalid, 0):
        for value in values.split():
            text = re.sub(rf"{key}:\S+", f"{key}:{value}", GOOD)
            assert solve(2020, 4, 1, text) == 1, value
            assert solve(2020, 4, 2, text) == answer, value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{GOOD}\n{GOOD}", "Línea 3, columna 1.*línea en blanco"),
        (f"{GOOD} ci", "Línea 2, columna 35.*cortado"),
        (f"{GOOD} cid:", "falta el valor"),
        (f"{GOOD} age:30", "no existe el campo «age»"),
        (GOOD.replace("\n", ""), "pegados"),
        (GOOD.replace("175", "17\n5"), "partido"),
        (GOOD.replace("ecl", "ECL"), "minúsculas"),
        (f"{GOOD}\n\n{GOOD}".replace("\n", "\n\n"), "Línea 3.*añadido"),
    ],
)
def test_damage_is_named(puzzle, text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 4, 1, text)


def test_a_blank_line_between_all_lines_is_refused(puzzle):
    with pytest.raises(InputError, match="añadido"):
        solve(2020, 4, 1, re.sub(r"\n+", "\n\n", generate(2020, 4)))


def test_one_line_per_passport_is_fine_with_any_gap(puzzle):
    line = GOOD.replace("\n", " ")
    assert solve(2020, 4, 2, f"{line}\n\nbyr:1990\n\n\n{line}") == 2
