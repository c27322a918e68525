"""Una caja con todas las piezas entra por «in», y cada regla le corta un trozo.

No supone que los flujos formen un árbol: pueden juntarse, y hasta cerrar un
círculo, mientras ninguna pieza se quede dando vueltas en él.
"""

import re
from collections.abc import Iterator
from math import prod

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import quote
from pasoapaso.y2023.day19.program import (
    Box,
    Part,
    System,
    Workflows,
    send,
    share,
)

LETTERS = "xmas"
START, VERDICTS = "in", ("A", "R")
WHOLE = dict.fromkeys(LETTERS, range(1, 4001))
TARGET = "[a-z]+|[AR]"
RULE = re.compile(r"(.)([<>])(\d+):(\w+),")
WORKFLOW = rf"([a-z]+)\{{((?:[xmas][<>]\d{{1,9}}:(?:{TARGET}),)*+)({TARGET})\}}"
EXPECTED = "algo como «in{x<90:kt,R}», en minúsculas salvo «A» y «R»"
PART = r"\{x=(\d{1,9}),m=(\d{1,9}),a=(\d{1,9}),s=(\d{1,9})\}"


def parse(text: str) -> System:
    """Los flujos y las piezas, si existen todos los destinos."""
    above, below = parsing.sections(text, "los flujos", "las piezas")
    workflows: Workflows = {}
    for line in above:
        name, body, last = line.fields(WORKFLOW, EXPECTED)
        if name in workflows:
            raise line.error(f"ya había un flujo llamado {quote(name)}.")
        rules = [(k, sign, int(n), to) for k, sign, n, to in RULE.findall(body)]
        workflows[name] = rules, last
    if START not in workflows:
        raise InputError(f"falta el flujo «{START}», por el que se empieza.")
    for line, name in zip(above, workflows, strict=True):
        for target in targets(workflows, name):
            if target not in workflows and target not in VERDICTS:
                raise line.error(f"no hay ningún flujo {quote(target)}.")
    rows = (
        line.fields(PART, "algo como «{x=7,m=26,a=1,s=9}»") for line in below
    )
    return workflows, [
        {"x": int(x), "m": int(m), "a": int(a), "s": int(s)}
        for x, m, a, s in rows
    ]


def targets(workflows: Workflows, name: str) -> list[str]:
    """Los destinos de un flujo, en orden."""
    rules, last = workflows[name]
    return [rule[3] for rule in rules] + [last]


def route(workflows: Workflows, part: Part) -> list[str]:
    """Los flujos que visita una pieza y, al final, su veredicto."""
    name, visited = START, {}
    while name in workflows:
        if name in visited:
            raise endless(part, name)
        visited[name] = True
        name = send(part, *workflows[name])
    return [*visited, name]


def endless(part: Part, name: str) -> NoSolution:
    """El error de una pieza que vuelve a un flujo por el que ya pasó."""
    return NoSolution(
        f"La pieza {written(part)} vuelve una y otra vez a {quote(name)}, y "
        "nunca se acepta ni se rechaza."
    )


def written(part: Part) -> str:
    """Una pieza, como la escribe el puzle."""
    return "{" + ",".join(f"{key}={n}" for key, n in part.items()) + "}"


def ratings(system: System) -> Iterator[int]:
    """Lo que aporta cada pieza."""
    workflows, parts = system
    meter = Meter("son demasiadas piezas para tantas reglas.", budget=PATIENCE)
    for part in parts:
        *names, verdict = route(workflows, part)
        meter.spend(sum([2 + len(workflows[name][0]) for name in names]))
        yield sum(part.values()) if verdict == "A" else 0


def part1(system: System) -> int:
    """La suma de las notas de las piezas aceptadas."""
    return sum(ratings(system))


def corner(box: Box) -> Part:
    """Una pieza de la caja: todas han seguido el mismo camino."""
    return {key: values.start for key, values in box.items()}


def deliveries(workflows: Workflows) -> Iterator[tuple[str, Box]]:
    """Cada caja no vacía que llega a un flujo o a un veredicto."""
    pending = [(START, WHOLE, 0)]
    while pending:
        name, box, depth = pending.pop()
        yield name, box
        if name in workflows:
            if depth == len(workflows):  # Por fuerza ha repetido alguno.
                raise endless(corner(box), name)
            for target, piece in reversed([*share(box, *workflows[name])]):
                if all(piece.values()):
                    pending.append((target, piece, depth + 1))


def verdicts(workflows: Workflows) -> Iterator[tuple[str, Box]]:
    """Las cajas en que acaban repartidas todas las piezas posibles."""
    meter = Meter(
        "estos flujos se juntan tantas veces que parten las piezas en "
        "demasiadas cajas. Los del puzle forman un árbol.",
        budget=PATIENCE,
    )
    for name, box in deliveries(workflows):
        if name in workflows:
            meter.spend(60 * (1 + len(workflows[name][0])))
        else:
            yield name, box


def volume(box: Box) -> int:
    """Cuántas piezas caben en una caja."""
    return prod(map(len, box.values()))


def part2(system: System) -> int:
    """Cuántas de todas las piezas posibles se aceptarían."""
    return sum(volume(box) for to, box in verdicts(system[0]) if to == "A")
