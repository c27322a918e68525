"""Una suma de muchos términos, escrita de dentro afuera con sus respuestas."""

from math import prod
from random import Random
from typing import NamedTuple

CHAIN = 20  # Un término es una torre de operadores con un solo hijo.


class Piece(NamedTuple):
    """Un paquete ya escrito, y lo que debe dar al leerlo."""

    bits: str
    packets: int
    versions: int
    value: int


def generate(rng: Random, size: int) -> str:
    """Una transmisión de unos `size` paquetes."""
    return hexadecimal(plant(rng, size).bits)


def hexadecimal(bits: str) -> str:
    """Los bits, rellenos con ceros hasta completar un byte."""
    bits += "0" * (-len(bits) % 8)
    return f"{int(bits, 2):0{len(bits) // 4}X}"


def plant(rng: Random, size: int) -> Piece:
    """El paquete exterior."""
    tower = literal(rng, 8)
    for _ in range(min(CHAIN, size // 10)):
        tower = operator(rng, rng.randrange(4), [tower])
    terms, packets = [tower], tower.packets + 1
    while packets < size:
        terms.append(term(rng))
        packets += terms[-1].packets
    rng.shuffle(terms)
    return operator(rng, 0, terms)


def term(rng: Random) -> Piece:
    """Una operación con literales, o un literal por una comparación."""
    if rng.random() < 0.45:
        kind = rng.randrange(4)
        bits = 8 if kind == 1 else 40
        operands = [literal(rng, bits) for _ in range(rng.randint(1, 5))]
        return operator(rng, kind, operands)
    if rng.random() < 0.3:
        sides = [
            operator(rng, 0, [literal(rng, 4) for _ in range(3)]) for _ in "ab"
        ]
    else:
        sides = [literal(rng, 20), literal(rng, 20)]
    if rng.random() < 0.25:
        sides[1] = sides[0]
    factors = [operator(rng, rng.randint(5, 7), sides), literal(rng, 36)]
    rng.shuffle(factors)
    return operator(rng, 1, factors)


def literal(rng: Random, most_bits: int) -> Piece:
    """Un número al azar, más a menudo corto que largo."""
    width = min(rng.randint(4, most_bits), rng.randint(4, most_bits))
    version, value = rng.randrange(8), rng.getrandbits(width)
    *first, last = [f"{int(digit, 16):04b}" for digit in f"{value:x}"]
    groups = "".join(f"1{group}" for group in first) + f"0{last}"
    return Piece(f"{version:03b}100{groups}", 1, version, value)


def operator(rng: Random, kind: int, children: list[Piece]) -> Piece:
    """Un operador con esos hijos, en cualquiera de los dos modos."""
    version, body = rng.randrange(8), "".join(child.bits for child in children)
    by_length = len(body) < 2**15 and rng.random() < 0.5
    size = f"0{len(body):015b}" if by_length else f"1{len(children):011b}"
    values = [child.value for child in children]
    if kind < 4:
        value = (sum(values), prod(values), min(values), max(values))[kind]
    else:
        a, b = values
        value = int((a > b, a < b, a == b)[kind - 5])
    return Piece(
        f"{version:03b}{kind:03b}{size}{body}",
        1 + sum(child.packets for child in children),
        version + sum(child.versions for child in children),
        value,
    )
