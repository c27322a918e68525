"""Un solo patrón saca las instrucciones en orden, y un bit dice si cuentan.

Como el ruido es parte del puzle, casi cualquier texto daría un número. Por eso
buscamos aparte las señales de que lo pegado es otra cosa.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pasoapaso import caveats
from pasoapaso.errors import InputError

INSTRUCTION = re.compile(r"mul\((\d{1,3}),(\d{1,3})\)|do\(\)|do(n't)\(\)")
# Abundan en un programa o en una frase, y el ruido de verdad no los usa.
FOREIGN = '".=\\`|'

# Dos factores, o bien un interruptor: lleva «n't» si es el que apaga.
Instruction = tuple[str, str, str]


@dataclass
class Memory:
    """Dos memorias son iguales si solo se distinguen en el ruido."""

    instructions: list[Instruction]
    text: str = field(compare=False)


def parse(text: str) -> Memory:
    """Las instrucciones bien escritas, si el texto puede ser una memoria."""
    if not text.islower() and (capital := re.search("[A-Z]", text)):
        at = capital.start()
        raise InputError(
            f"aquí hay una «{capital[0]}», y la memoria solo lleva minúsculas. "
            "¿Se ha colado un título, o es la entrada de otro día?",
            line=text.count("\n", 0, at) + 1,
            column=at - text.rfind("\n", 0, at),
        )
    if "mul(" not in text:
        raise InputError(
            "en este texto no aparece «mul(» ni una vez. Esperaba una memoria "
            "con instrucciones como «mul(6,7)» entre el ruido."
        )
    return Memory(INSTRUCTION.findall(text), text)


def voice_doubts(memory: Memory) -> None:
    """Avisa de lo que ninguna memoria de verdad tiene."""
    text = memory.text
    if strangers := [symbol for symbol in FOREIGN if symbol in text]:
        caveats.warn(
            f"Hemos tomado «{strangers[0]}» por ruido, pero las entradas de "
            "verdad no lo llevan. ¿Se ha colado otro texto?"
        )
    joined = INSTRUCTION.findall(text.replace("\n", ""))
    if len(joined) > len(memory.instructions):
        caveats.warn(
            "Un salto de línea parte una instrucción, y no la hemos contado. "
            "En las entradas de verdad no pasa: ¿se han partido las líneas al "
            "copiarlas?"
        )


def run(memory: Memory, has_switches: bool) -> Iterator[tuple[int, bool]]:
    """Lo que suma cada instrucción, y si deja la máquina encendida."""
    enabled = True
    for a, b, negation in memory.instructions:
        if has_switches and not a:
            enabled = not negation
        yield int(a) * int(b) if a and enabled else 0, enabled


def part1(memory: Memory) -> int:
    """La suma de todos los productos."""
    voice_doubts(memory)
    return sum(value for value, _ in run(memory, has_switches=False))


def part2(memory: Memory) -> int:
    """La suma de los que encuentran la máquina encendida."""
    voice_doubts(memory)
    return sum(value for value, _ in run(memory, has_switches=True))
