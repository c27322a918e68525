"""Lo que suponemos del programa, comprobado línea a línea."""

import re
from typing import NamedTuple

from pasoapaso.errors import InputError
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.parsing import Line
from pasoapaso.spanish import count, number, quote

# Donde pone «N», cada bloque trae su propio número.
TEMPLATE = (
    *("inp w", "mul x 0", "add x z", "mod x 26", "div z N", "add x N"),
    *("eql x w", "eql x 0", "mul y 0", "add y 25", "mul y x", "add y 1"),
    *("mul z y", "mul y 0", "add y w", "add y N", "mul y x", "add z y"),
)
SIZE = len(TEMPLATE)
HOLES = [at for at, model in enumerate(TEMPLATE) if "N" in model]
INTEGER = re.compile(rf"-?\d{{1,{MAX_DIGITS}}}")


class Block(NamedTuple):
    """Los tres números que distinguen a un bloque de los demás."""

    divisor: int  # Su quinta línea: «div z …».
    check: int  # La sexta: «add x …».
    offset: int  # La decimosexta: «add y …».


def read_blocks(lines: list[Line]) -> list[Block]:
    """Los bloques, si todos siguen la plantilla y tratan a z como una pila."""
    blocks, depth = [], 0
    for start in range(0, len(lines), SIZE):
        chunk = lines[start : start + SIZE]
        block = read_block(chunk)
        if fault := objection(block, depth):
            hole, reason = fault
            raise chunk[HOLES[hole]].error(
                f"el método no vale para este programa: {reason}."
            )
        blocks.append(block)
        depth += 1 if block.divisor == 1 else -1
    return blocks


def read_block(chunk: list[Line]) -> Block:
    """Los números que rellenan los huecos de la plantilla."""
    constants = []
    for line, model in zip(chunk, TEMPLATE, strict=False):
        if line.text == model and "N" not in model:
            continue
        start, _, operand = line.text.rpartition(" ")
        if f"{start} N" != model or not INTEGER.fullmatch(operand):
            raise departure(line, model)
        constants.append(int(operand))
    if len(chunk) < SIZE:
        raise chunk[-1].error(
            f"el último bloque tiene {count(len(chunk), 'línea')} y debería "
            f"tener {SIZE}. ¿Se ha cortado al copiarlo?"
        )
    return Block(*constants)


def departure(line: Line, model: str) -> InputError:
    """El error de una línea que se aparta de la plantilla."""
    expected = f"«{model[:-2]}» y un número" if "N" in model else f"«{model}»"
    return line.error(
        f"esperaba {expected}, pero pone {quote(line.text)}. Solo resolvemos "
        f"programas como los del puzle, que repiten {SIZE} instrucciones."
    )


def objection(block: Block, depth: int) -> tuple[int, str] | None:
    """Cuál de sus números rompe el razonamiento, y por qué; o nada."""
    divisor, check, offset = block
    if divisor not in (1, 26):
        return 0, f"z solo puede dividirse entre 1 o 26, no {number(divisor)}"
    if divisor == 26 and depth == 0:
        return 0, "hasta aquí hay más «div z 26» que «div z 1»"
    if divisor == 1 and check < 10:
        return 1, (
            "tras «div z 1» hay que sumar 10 o más, para estar seguros de que "
            "x no coincide con la cifra"
        )
    if not 0 <= offset <= 16:
        return 2, (
            "este número debe estar entre 0 y 16, para que al sumarle una "
            "cifra quede entre 1 y 25"
        )
    return None
