"""Sumadores con cuatro cruces, uno de cada clase, en bits distintos."""

from itertools import product
from random import Random

from pasoapaso.y2024.day24.repair import Swaps, adder
from pasoapaso.y2024.day24.solution import Circuit

LETTERS = "bcdfghjkmnpqrstvw"
# Los dos papeles que se cruzan, y cuántos bits va el segundo por delante.
KINDS = [("z", "g", 0), ("z", "p", 0), ("z", "c", 1), ("s", "g", 0)]


def generate(rng: Random, size: int) -> str:
    """Un sumador de `size` bits, averiado."""
    return as_text(plant(rng, size)[0])


def plant(rng: Random, bits: int) -> tuple[Circuit, Swaps]:
    """El circuito averiado, y los intercambios que lo reparan."""
    circuit, names = healthy(rng, bits)
    margin = max(1, bits // 8)
    places = rng.sample(range(margin, bits - margin), len(KINDS))
    swaps: Swaps = {}
    for bit, (one, other, ahead) in zip(places, KINDS, strict=True):
        a, b = names[f"{one}{bit:02}"], names[f"{other}{bit + ahead:02}"]
        swaps |= {a: b, b: a}
    return circuit.swapped(swaps), swaps


def healthy(rng: Random, bits: int) -> tuple[Circuit, dict[str, str]]:
    """Un sumador desordenado que funciona, y el cable que hace cada papel."""
    plan = adder(bits)
    rng.shuffle(plan)
    given = {
        f"{letter}{bit:02}": rng.randrange(2)
        for letter in "xy"
        for bit in range(bits)
    }
    words = rng.sample([*product(LETTERS, repeat=3)], len(plan))
    names = {wire: wire for wire in given}
    for piece, word in zip(plan, words, strict=True):
        is_output = piece.role[0] == "z"
        names[piece.role] = piece.role if is_output else "".join(word)
    gates = {}
    for piece in plan:
        a, b = rng.sample([piece.a, piece.b], 2)
        gates[names[piece.role]] = names[a], piece.op, names[b]
    return Circuit(given, gates), names


def as_text(circuit: Circuit) -> str:
    """El circuito, escrito como en el puzle."""
    given = [f"{wire}: {bit}" for wire, bit in circuit.given.items()]
    gates = [f"{' '.join(g)} -> {wire}" for wire, g in circuit.gates.items()]
    return "\n".join([*given, "", *gates])
