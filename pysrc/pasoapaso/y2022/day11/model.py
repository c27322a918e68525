"""Los monos, leídos de seis en seis líneas."""

from math import lcm
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, TooLarge
from pasoapaso.spanish import count

MOST_MONKEYS = 50
MOST_ITEMS = 1000
FORMS = [
    (r"monkey\s+(\d+):", "Monkey 0:"),
    (r"starting\s+items:\s*(.*)", "Starting items: 61, 87"),
    (
        r"operation:\s+new\s+=\s+old\s+([+*])\s+(old|\d+)",
        "Operation: new = old * 7",
    ),
    (r"test:\s+divisible\s+by\s+(\d+)", "Test: divisible by 5"),
    (r"if\s+true:\s+throw\s+to\s+monkey\s+(\d+)", "If true: throw to monkey 1"),
    (
        r"if\s+false:\s+throw\s+to\s+monkey\s+(\d+)",
        "If false: throw to monkey 2",
    ),
]


class Monkey(NamedTuple):
    """Sus objetos, su operación y su prueba. Sin `operand`, usa «old»."""

    items: list[int]
    sign: str
    operand: int | None
    divisor: int
    if_true: int
    if_false: int

    def inspect(self, old: int) -> int:
        """La preocupación tras su operación."""
        other = old if self.operand is None else self.operand
        return old * other if self.sign == "*" else old + other

    def target(self, worry: int) -> int:
        """A quién lanza un objeto con esa preocupación."""
        return self.if_false if worry % self.divisor else self.if_true


Troop = list[Monkey]


def common(troop: Troop) -> int:
    """El menor módulo que respeta todas las pruebas."""
    return lcm(*(monkey.divisor for monkey in troop))


def parse(text: str) -> Troop:
    """Los monos, si van en orden y cada uno lanza a otros que existen."""
    found = parsing.blocks(text)
    if len(found) > MOST_MONKEYS:
        raise TooLarge(f"hay más de {MOST_MONKEYS} monos.")
    troop = [_monkey(block, at) for at, block in enumerate(found)]
    for at, (monkey, block) in enumerate(zip(troop, found, strict=True)):
        for target, line in zip(monkey[-2:], block[-2:], strict=True):
            if target == at:
                raise line.error("un mono no puede lanzarse nada a sí mismo.")
            if target not in range(len(troop)):
                raise line.error(
                    f"no hay ningún mono {target}. ¿Se ha cortado la entrada?"
                )
    items = sum(len(monkey.items) for monkey in troop)
    if not items:
        raise InputError("ningún mono tiene nada que lanzar.")
    if items > MOST_ITEMS:
        raise TooLarge(f"hay más de {MOST_ITEMS} objetos.")
    return troop


def _monkey(block: parsing.Block, at: int) -> Monkey:
    fields = [
        line.fields(rf"\s*{pattern}", f"algo como «{sample}»")
        for line, (pattern, sample) in zip(block, FORMS, strict=False)
    ]
    if len(block) > len(FORMS):
        raise block[6].error("antes de esta línea falta una en blanco.")
    if len(block) < len(FORMS):
        raise block[-1].error(
            f"este mono tiene {count(len(block), 'línea')}, y son seis. ¿Se ha "
            "cortado la entrada, o sobra una línea en blanco?"
        )
    (name,), (items,), (sign, operand), (divisor,), (yes,), (no,) = fields
    if name != str(at):
        raise block[0].error(f"los monos van en orden, y aquí toca el {at}.")

    def numbers(row: int, text: str, low: int = 0) -> list[int]:
        # Con su margen, para que un error señale la columna de verdad.
        line = block[row]
        return line._replace(text=text.rjust(len(line.text))).integers(low=low)

    return Monkey(
        numbers(1, items) if items else [],
        sign,
        None if operand == "old" else numbers(2, operand)[0],
        *numbers(3, divisor, low=1),
        *numbers(4, yes),
        *numbers(5, no),
    )
