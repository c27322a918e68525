"""El dibujo de las pilas y las órdenes, leídos y vueltos a escribir.

Un dibujo que ha perdido espacios deja cajas en el aire o, si no, acaba con una
orden que pide más cajas de las que hay.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.parsing import Block, Line
from pasoapaso.spanish import count, quote

MOST_STACKS = 9
MOVE = r"(?i:move [0-9]++ from [0-9]++ to [0-9]++)"
SLOTS = re.compile(r"(?:\[[A-Z]\] |    )*+")
ADVICE = "Hoy los espacios cuentan, también los del principio de cada línea."

Move = tuple[int, int, int]  # Cuántas cajas, de qué pila y a cuál, desde 0.


class Cargo(NamedTuple):
    """Las pilas, del suelo a la cima, y lo que hay que hacer con ellas."""

    stacks: list[str]
    moves: list[Move]
    heights: list[int]  # Las de las pilas, al terminar.


def parse(text: str) -> Cargo:
    """La carga, si el dibujo se tiene en pie y las órdenes pueden cumplirse."""
    drawing, orders = parsing.sections(text, "el dibujo", "las órdenes")
    stacks = _stacks(drawing)
    heights = list(map(len, stacks))
    moves = []
    for line, (amount, source, target) in zip(
        orders, _numbers(orders), strict=True
    ):
        if not (0 < source <= len(stacks) >= target > 0):
            raise line.error(f"el dibujo va de la pila 1 a la {len(stacks)}.")
        if source == target or not amount:
            raise line.error("esta orden no cambia de pila ninguna caja.")
        if amount > heights[source - 1]:
            raise line.error(
                f"esta orden pide {count(amount, 'caja')}, y en la pila "
                f"{source} hay {heights[source - 1]}. ¿Falta alguna línea, o "
                f"se ha corrido la primera del dibujo? {ADVICE}"
            )
        heights[source - 1] -= amount
        heights[target - 1] += amount
        moves.append((amount, source - 1, target - 1))
    return Cargo(stacks, moves, heights)


def _numbers(orders: Block) -> list[Move]:
    """Los tres números de cada orden, tal como están escritos."""
    text = "\n".join([line.text for line in orders])
    if not re.fullmatch(rf"{MOVE}(?:\n{MOVE})*+", text):
        for line in orders:
            line.fields(MOVE, "una orden como «move 3 from 1 to 2»")
    numbers = map(int, text.split()[1::2])
    return list(zip(numbers, numbers, numbers, strict=True))


def _stacks(drawing: Block) -> list[str]:
    *rows, base = drawing
    for line in rows:
        _check_slots(line)
    size = min(len(base.text.split()), MOST_STACKS)
    if not rows or base.text != _base(size).rstrip():
        raise base.error(
            f"esperaba, bajo las cajas, los números de hasta {MOST_STACKS} "
            f"pilas, cada uno en su columna, pero pone {quote(base.text)}. "
            + ADVICE
        )
    stacks: list[list[str]] = [[] for _ in range(size)]
    for level, line in enumerate(reversed(rows)):
        for at, letter in enumerate(line.text[1::4]):
            if letter == " ":
                continue
            if at >= size or len(stacks[at]) < level:
                lacks = "número de pila" if at >= size else "nada"
                raise line.error(
                    f"la caja [{letter}] no tiene {lacks} debajo. {ADVICE}",
                    column=4 * at + 1,
                )
            stacks[at].append(letter)
    return list(map("".join, stacks))


def _check_slots(line: Line) -> None:
    slots = SLOTS.match(line.text + " ")
    if slots and slots.end() <= len(line.text):
        raise line.error(
            "esperaba una caja como «[A]», sin minúsculas, o un hueco de su "
            f"mismo ancho, pero pone {quote(line.text[slots.end() :])}. "
            + ADVICE,
            column=slots.end() + 1,
        )


def _base(size: int) -> str:
    return " ".join(f" {at + 1} " for at in range(size))


def drawn(stacks: Sequence[str]) -> str:
    """Las pilas, como en la entrada."""
    rows = (
        " ".join(f"[{s[level]}]" if level < len(s) else "   " for s in stacks)
        for level in reversed(range(max(map(len, stacks))))
    )
    return "\n".join([*rows, _base(len(stacks))])


def order(move: Move) -> str:
    """Una orden, como en la entrada."""
    amount, source, target = move
    return f"move {amount} from {source + 1} to {target + 1}"


def as_text(stacks: Sequence[str], moves: Sequence[Move]) -> str:
    """La entrada entera."""
    return "\n".join([drawn(stacks), "", *map(order, moves)])
