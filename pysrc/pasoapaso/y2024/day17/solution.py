"""Cada vuelta escribe un número que solo depende de A, y le quita una cifra.

La última vuelta ve solo la primera cifra; la penúltima, las dos primeras. Por
eso A se construye por la izquierda, casando la salida por la derecha.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.limits import MAX_DIGITS, Meter

ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV = range(8)
TAKE_COMBO = ADV, BST, OUT, BDV, CDV
MOST_NUMBERS = 100
MOST_STEPS = 200_000

Code = list[int]


class Machine(NamedTuple):
    """Los registros al empezar, y el programa."""

    a: int
    b: int
    c: int
    code: Code


def parse(text: str) -> Machine:
    """Tres registros y, tras una línea en blanco, el programa."""
    head, tail = parsing.sections(text, "los registros", "el programa")
    a, b, c = (_register(head, at) for at in range(3))
    if len(head) > 3:
        raise head[3].error("solo hay tres registros: A, B y C.")
    line = parsing.single(tail, "el programa").with_commas()
    expected = "«Program:» y números del 0 al 7, separados por comas"
    (numbers,) = line.fields(r"(?i)program: *([0-7](?:,[0-7])*)", expected)
    code = list(map(int, numbers.split(",")))
    if len(code) % 2:
        raise line.error(
            "a la última instrucción le falta su operando. ¿Se ha cortado al "
            "copiarla?"
        )
    if len(code) > MOST_NUMBERS:
        raise line.error(f"el programa pasa de {MOST_NUMBERS} números.")
    return Machine(a, b, c, code)


def _register(head: parsing.Block, at: int) -> int:
    name = "ABC"[at]
    if at >= len(head):
        raise head[-1].error(f"tras esta línea falta el registro {name}.")
    pattern = rf"(?i)register {name}: *(\d{{1,{MAX_DIGITS}}})"
    return int(*head[at].fields(pattern, f"«Register {name}:» y un número"))


# Dónde estaba la instrucción, cómo deja A, B y C, y qué escribe.
Step = tuple[int, int, int, int, int | None]


def steps(a: int, b: int, c: int, code: Code) -> Iterator[Step]:
    """Las instrucciones que se ejecutan, una a una."""
    at = 0
    while at + 1 < len(code):
        opcode, value = code[at], code[at + 1]
        here, at, written = at, at + 2, None
        if value > 3 and opcode in TAKE_COMBO:
            if value == 7:
                raise InputError(
                    f"la instrucción de la posición {here} (contando desde 0) "
                    "lleva un 7 como operando combinado, que no existe."
                )
            value = (a, b, c)[value - 4]
        if opcode == BXL:
            b ^= value
        elif opcode == BST:
            b = value & 7
        elif opcode == CDV:
            c = a >> value
        elif opcode == BXC:
            b ^= c
        elif opcode == OUT:
            written = value & 7
        elif opcode == ADV:
            a >>= value
        elif opcode == BDV:
            b = a >> value
        elif a:
            at = value
        yield here, a, b, c, written


def trace(machine: Machine) -> list[Step]:
    """La ejecución entera, si acaba."""
    refusal = "el programa no parece acabar nunca, y ahí lo dejamos."
    return list(Meter(refusal, budget=MOST_STEPS).watch(steps(*machine)))


def part1(machine: Machine) -> str:
    """Lo que escribe el programa, con comas."""
    output = [str(out) for *_, out in trace(machine) if out is not None]
    if not output:
        raise NoSolution("El programa termina sin escribir nada.")
    return ",".join(output)


def forgets(code: Code) -> bool:
    """Si lo que escribe una vuelta no depende del B ni del C que hereda."""
    stale = {5: True, 6: True}  # B y C, por su número de operando.
    for opcode, operand in zip(code[::2], code[1::2], strict=True):
        reads_stale = stale.get(operand, False)
        if opcode in (BST, BDV):
            stale[5] = reads_stale
        elif opcode == CDV:
            stale[6] = reads_stale
        elif opcode == BXC:
            stale[5] |= stale[6]
        elif opcode == OUT and reads_stale:
            return False
    return True


def base(code: Code) -> int:
    """Entre cuánto divide A cada vuelta, si es un bucle como los del puzle."""
    opcodes = code[::2]
    shifts = [code[2 * at + 1] for at, op in enumerate(opcodes) if op == ADV]
    if code[-2:] != [JNZ, 0] or opcodes.count(JNZ) > 1:
        flaw = "no es un solo bucle que acaba en «3,0»"
    elif opcodes.count(OUT) != 1:
        flaw = "no escribe exactamente un número en cada vuelta"
    elif shifts not in ([1], [2], [3]):
        flaw = "no le quita a A los mismos bits, de una vez, en cada vuelta"
    elif not forgets(code):
        flaw = "escribe algo que depende del B o del C de la vuelta anterior"
    else:
        return 1 << shifts[0]
    raise InputError(
        f"este programa {flaw}. Los del puzle son distintos, y sin su forma no "
        "sabemos construir A cifra a cifra."
    )


class Visit(NamedTuple):
    """Un comienzo de A que vale, y las cifras que se le pueden añadir."""

    start: int
    chosen: int  # Cuántas cifras tiene.
    outputs: list[int | None]  # Lo primero que se escribe con cada una más.
    fitting: list[int]


def explore(code: Code, wanted: list[int]) -> Iterator[Visit]:
    """Los comienzos, de menor a mayor, hasta el A que escribe `wanted`."""
    digits = range(base(code))
    # El resto de la salida ya casaba: sobra todo lo que sigue al primer «out».
    opening = code[: 2 * code[::2].index(OUT) + 2]
    pending = [(0, 0)]
    while pending:
        start, chosen = pending.pop()
        if chosen == len(wanted):
            yield Visit(start, chosen, [], [])
            return
        low, goal = start * len(digits), wanted[-chosen - 1]
        outputs = [[*steps(low + d, 0, 0, opening)][-1][-1] for d in digits]
        # Un cero a la izquierda no alarga A, y faltaría una vuelta.
        fitting = [d for d in digits if outputs[d] == goal and low + d]
        yield Visit(start, chosen, outputs, fitting)
        pending += [(low + d, chosen + 1) for d in reversed(fitting)]


def visits(code: Code) -> list[Visit]:
    """La búsqueda de la copia, mientras no se desboque."""
    refusal = "hay demasiados comienzos de A que parecen valer."
    meter = Meter(refusal, budget=MOST_STEPS)
    return list(meter.watch(explore(code, code), len(code)))


def part2(machine: Machine) -> int:
    """El menor A positivo con el que el programa se escribe a sí mismo."""
    last = visits(machine.code)[-1]
    if last.chosen < len(machine.code):
        raise NoSolution(
            "Con ningún valor de A se escribe este programa a sí mismo."
        )
    return last.start
