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
DIGITS = range(1, 10)
HOLES = [at for at, model in enumerate(TEMPLATE) if "N" in model]
INTEGER = re.compile(rf"-?\d{{1,{MAX_DIGITS}}}")


class Block(NamedTuple):
    """Los tres números que distinguen a un bloque de los demás."""

    divisor: int  # Su quinta línea: «div z …».
    check: int  # La sexta: «add x …».
    offset: int  # La decimosexta: «add y …».


def read_blocks(lines: list[Line]) -> list[Block]:
    """Los bloques, si todos siguen la plantilla y tratan a z como una pila."""
    blocks: list[Block] = []
    pending: list[Block] = []
    lowest = 25  # Lo menos que puede haber en un piso de la pila.
    for start in range(0, len(lines), SIZE):
        chunk = lines[start : start + SIZE]
        block = read_block(chunk)
        if fault := objection(block, pending, lowest):
            hole, reason = fault
            raise chunk[HOLES[hole]].error(
                f"el método no vale para este programa: {reason}."
            )
        blocks.append(block)
        if block.divisor == 1:
            pending.append(block)
        else:
            pending.pop()
        overflows = 9 + block.offset > 25
        lowest = 0 if overflows else min(lowest, 1 + block.offset)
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


def objection(
    block: Block, pending: list[Block], lowest: int
) -> tuple[int, str] | None:
    """Cuál de sus números rompe el razonamiento, y por qué; o nada."""
    divisor, check, offset = block
    tops = range(lowest if pending else 0, 26)
    if divisor not in (1, 26):
        return 0, f"z solo puede dividirse entre 1 o 26, no {number(divisor)}"
    if divisor == 26 and not pending:
        return 0, "hasta aquí hay más «div z 26» que «div z 1»"
    if divisor == 1 and any(digit - check in tops for digit in DIGITS):
        return 1, "con este número, un bloque con «div z 1» podría no apilar"
    if divisor == 26 and spills(pending[-1].offset, check):
        return 1, "este bloque acertaría con un valor que no cabe en base 26"
    if offset < 0:
        return 2, "con un número negativo, lo apilado podría ser 0 o menos"
    return None


def spills(offset: int, check: int) -> bool:
    """Si un valor que no cabe en su piso acierta, entero o recortado."""
    return any(
        value + check in DIGITS or value % 26 + check in DIGITS
        for digit in DIGITS
        if (value := digit + offset) > 25
    )
