"""Pasaportes correctos, incompletos y con valores que fallan por poco."""

from random import Random

from pasoapaso.y2020.day04.model import KEYS, Passport
from pasoapaso.y2020.day04.solution import EYES


def generate(rng: Random, size: int) -> str:
    """`size` pasaportes, con los campos revueltos y en varias líneas."""
    return "\n\n".join(as_text(rng, filled(rng)) for _ in range(size))


def filled(rng: Random) -> Passport:
    """Un pasaporte; uno de cada tres lleva errores."""
    passport = correct(rng)
    if rng.random() < 0.35:
        wrong = mistaken(rng)
        for key in rng.sample(list(wrong), rng.randint(1, 5)):
            passport[key] = wrong[key]
    if rng.random() < 0.22:
        for key in rng.sample(KEYS[:-1], rng.randint(1, 2)):
            del passport[key]
    if rng.random() < 0.5:
        del passport["cid"]
    return passport


def correct(rng: Random) -> Passport:
    """Un buen valor para cada campo."""
    heights = [f"{rng.randint(150, 193)}cm"] * 4 + [f"{rng.randint(59, 76)}in"]
    return {
        "byr": str(rng.randint(1920, 2002)),
        "iyr": str(rng.randint(2010, 2020)),
        "eyr": str(rng.randint(2020, 2030)),
        "hgt": rng.choice(heights),
        "hcl": f"#{rng.randrange(1 << 24):06x}",
        "ecl": rng.choice(sorted(EYES)),
        "pid": f"{rng.randrange(10**9):09}",
        "cid": str(rng.randint(50, 350)),
    }


def mistaken(rng: Random) -> Passport:
    """Un mal valor para cada campo obligatorio."""
    colour, digits = f"{rng.randrange(1 << 24):06x}", rng.randrange(10**8)
    tall, short = rng.randint(150, 193), rng.randint(59, 76)
    return {
        "byr": str(rng.choice([1919, rng.randint(2003, 2030)])),
        "iyr": str(rng.choice([rng.randint(1990, 2009), 2021])),
        "eyr": str(rng.choice([rng.randint(1990, 2019), 2031])),
        "hgt": rng.choice([f"{tall}in", f"{short}cm", str(tall), "194cm"]),
        "hcl": rng.choice([colour, f"#{colour[1:]}g", "z"]),
        "ecl": rng.choice([f"#{colour}", "red", "bl"]),
        "pid": rng.choice([f"{digits:08}", f"{digits:010}", f"{tall}cm"]),
    }


def as_text(rng: Random, passport: Passport) -> str:
    """Los campos, en cualquier orden y tras un espacio o un salto de línea."""
    fields = [f"{key}:{value}" for key, value in passport.items()]
    rng.shuffle(fields)
    return "".join(field + rng.choice("  \n") for field in fields).rstrip()
