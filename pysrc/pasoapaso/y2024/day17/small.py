"""Programas como los de verdad, con un A corto."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2024.day17.generate import as_text, copies_itself, generate
from pasoapaso.y2024.day17.solution import Machine, parse

MIDDLES = {"0145", "1045", "1405", "1450", "0415", "4015", "4105", "4150"}


def fair(machine: Machine, text: str) -> bool:
    """El bucle de siempre, con solución, y un A que da más de una vuelta."""
    a, b, c, code = machine
    middle = dict(zip(code[6:14:2], code[7:14:2], strict=True))
    return (
        len(code) == 16
        and code[:3] + code[4:6] + code[14:] == [2, 4, 1, 7, 5, 3, 0]
        and "".join(map(str, middle)) in MIDDLES
        and (middle[0], middle[5], b, c) == (3, 5, 0, 0)
        and a >= 8
        and text == as_text(machine)
        and copies_itself(code)
    )


def akin(theirs: str, text: str) -> bool:
    """Con el mismo programa: mucha gente traduce el suyo a mano."""
    return theirs.split()[-1] == text.split()[-1]


def invent(rng: Random, level: int) -> str:
    """De dos a siete vueltas."""
    return generate(rng, 2 + level // 2)


def smaller(text: str) -> Iterator[str]:
    """Unas pocas cifras seguidas de A, que repiten alguna de sus vueltas."""
    machine = parse(text)
    digits = f"{machine.a:o}"
    for length in range(2, len(digits)):
        for at in range(len(digits) - length + 1):
            yield as_text(machine._replace(a=int(digits[at : at + length], 8)))
