"""Un mensaje válido es una racha de bloques de la 42 y otra menor de la 31.

Eso vale para las reglas que tienen la forma de las oficiales, y lo comprobamos.
Con cualquier otra, `chart` averigua dónde puede acabar cada regla.
"""

from pasoapaso.y2020.day19 import chart
from pasoapaso.y2020.day19.blocks import find_blocks
from pasoapaso.y2020.day19.model import (
    LOOPS,
    Inbox,
    Rules,
    read_inbox,
    with_loops,
)

NO_LOOPS: Rules = {8: [(42,)], 11: [(42, 31)]}


def parse(text: str) -> Inbox:
    """Las reglas y los mensajes."""
    return read_inbox(text)


def fits(owners: list[int | None], loops: bool) -> bool:
    """Si unos bloques de esas reglas, en ese orden, cumplen «0: 8 11»."""
    if not loops:
        return owners == [42, 42, 31]
    heads, tails = owners.count(42), owners.count(31)
    return heads > tails > 0 and owners == [42] * heads + [31] * tails


def verdicts(rules: Rules, messages: list[str]) -> list[bool]:
    """Si vale cada mensaje: por bloques cuando las reglas lo permiten."""
    top = {8: rules.get(8), 11: rules.get(11)}
    usual = rules[0] == [(8, 11)] and top in (NO_LOOPS, LOOPS)
    if usual and (blocks := find_blocks(rules)):
        loops = top == LOOPS
        return [fits(blocks.split(message), loops) for message in messages]
    return list(chart.verdicts(rules, messages))


def part1(inbox: Inbox) -> int:
    """Los mensajes válidos con las reglas tal como vienen."""
    return sum(verdicts(inbox.rules, inbox.messages))


def part2(inbox: Inbox) -> int:
    """Los mensajes válidos cuando las reglas 8 y 11 se repiten."""
    return sum(verdicts(with_loops(inbox.rules), inbox.messages))
