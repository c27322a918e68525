"""Para hallar un exponente entre millones bastan dos series de unos miles.

Se apuntan las primeras potencias de 7 y, desde la clave, se retrocede a
zancadas hasta pisar una: son los pasos de bebé y de gigante, de Shanks.
"""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution

BASE = 7
MODULUS = 20201227


class Keys(NamedTuple):
    """Las dos claves públicas."""

    card: int
    door: int


def parse(text: str) -> Keys:
    """Dos números positivos, uno por línea."""
    lines = parsing.lines(text)
    keys = [line.integer(low=1) for line in lines]
    if len(keys) != 2:
        raise lines[:3][-1].error(
            f"esperaba dos claves, una por línea, pero hay {len(keys)}."
        )
    return Keys(*keys)


def check(keys: Keys, modulus: int) -> None:
    """Rechaza las claves y los módulos con los que no se puede trabajar."""
    if modulus % BASE == 0:
        raise InputError(f"el módulo no puede ser múltiplo de {BASE}.")
    for line, key in enumerate(keys, start=1):
        if key >= modulus:
            raise InputError(
                f"{key} no puede ser una clave: los restos de dividir entre "
                f"{modulus} son menores que ese número.",
                line,
            )


Steps = dict[int, int]  # De una potencia de 7 a su exponente.


def baby_steps(modulus: int) -> Steps:
    """Las primeras potencias: tantas como la raíz del módulo, si las hay."""
    steps: Steps = {}
    value = 1
    for exponent in range(isqrt(modulus)):
        steps.setdefault(value, exponent)
        value = value * BASE % modulus
    return steps


def giant_steps(key: int, stride: int, modulus: int) -> Iterator[int]:
    """La clave, y lo que valía `stride` vueltas antes, y otras tantas antes…"""
    back = pow(BASE, -stride, modulus)
    for _ in range(0, modulus, stride):
        yield key
        key = key * back % modulus


def loop_size(key: int, steps: Steps, modulus: int) -> int:
    """El menor exponente al que hay que elevar 7 para obtener la clave."""
    stride = isqrt(modulus)
    for leaps, value in enumerate(giant_steps(key, stride, modulus)):
        if value in steps:
            return leaps * stride + steps[value]
    raise NoSolution(f"Ninguna potencia de 7 da {key}, módulo {modulus}.")


def part1(keys: Keys, *, modulus: int = MODULUS) -> int:
    """La clave de cifrado: 7 elevado al producto de los dos secretos."""
    check(keys, modulus)
    steps = baby_steps(modulus)
    # Con otro módulo, cualquiera de las dos puede no ser una potencia de 7.
    card, door = (loop_size(key, steps, modulus) for key in keys)
    return pow(BASE, card * door, modulus)
