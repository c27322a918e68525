"""Pasaportes con valores en el límite, y como mucho un defecto en cada uno."""

import re
from random import Random

from pasoapaso.y2020.day04.generate import as_text, correct
from pasoapaso.y2020.day04.model import KEYS, Passport

FEWEST, FEWEST_FIELDS, REAL = 2, 4, 280
LAYOUT = re.compile(r"\S+(?:(?: |\n\n?)\S+)*")
YEAR = r"19[2-9]\d|20[0-3]\d|2040"
# Lo que llega a verse en cada campo, sea válido o no.
SEEN = {
    "byr": YEAR,
    "iyr": YEAR,
    "eyr": YEAR,
    "hgt": r"(59|6\d|7[0-6]|1[5-8]\d|19[0-3])(cm|in)|\d{2,3}",
    "hcl": r"#?[0-9a-f]{6}|z",
    "ecl": r"#[0-9a-f]{6}|[a-z]{3}",
    "pid": r"#[0-9a-f]{6}|\d{4,10}|\d{3}cm",
    "cid": r"\d{2,3}",
}
LIMITS = {
    "byr": "1920 2002",
    "iyr": "2010 2020",
    "eyr": "2020 2030",
    "hgt": "150cm 193cm 59in 76in",
    "hcl": "#09af90 #fffffd #602927",
    "pid": "000000019 987654320",
}
DEFECTS = {
    "byr": "2003 2024",
    "iyr": "2009 2021",
    "eyr": "2019 2031",
    "hgt": "170in 70cm 70 170",
    "hcl": "z a97842",
    "ecl": "gmt #a97842",
    "pid": "12345678 1234567890 170cm #a97842",
}


def fair(passports: list[Passport], text: str) -> bool:
    """A nadie le falta casi todo, y los errores son de los que suele haber."""
    return (
        len(passports) >= FEWEST
        and bool(LAYOUT.fullmatch(text))
        and all(len(passport) >= FEWEST_FIELDS for passport in passports)
        and all(
            re.fullmatch(SEEN[key], value)
            for passport in passports
            for key, value in passport.items()
        )
    )


def invent(rng: Random, level: int) -> str:
    """De dos a siete pasaportes."""
    return _batch(rng, FEWEST + level // 2)


def whole(rng: Random) -> str:
    """Los del generador llevan errores que no salen en los de verdad."""
    return _batch(rng, REAL)


def _batch(rng: Random, size: int) -> str:
    return "\n\n".join(as_text(rng, _passport(rng)) for _ in range(size))


def _passport(rng: Random) -> Passport:
    passport = correct(rng)
    for key in rng.sample(list(LIMITS), 3):
        passport[key] = rng.choice(LIMITS[key].split())
    key, luck = rng.choice(KEYS[:-1]), rng.random()
    if luck < 0.4:
        passport[key] = rng.choice(DEFECTS[key].split())
    elif luck < 0.6:
        del passport[key]
    if rng.random() < 0.5:
        del passport["cid"]
    return passport
