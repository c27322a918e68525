"""La clasificadora: por donde pasa una pieza puede pasar una caja entera."""

import re
import sys
from collections.abc import Iterator
from math import prod
from pathlib import Path

Rule = tuple[str, str, int, str]  # Letra, signo, umbral y destino.
Workflows = dict[str, tuple[list[Rule], str]]  # Reglas y último destino.
Part = dict[str, int]
System = tuple[Workflows, list[Part]]


def parse(text: str) -> System:
    """Los flujos, por su nombre, y las piezas."""
    above, below = text.split("\n\n")
    workflows = {}
    for name, body in re.findall(r"(\w+)\{(.*)\}", above):
        found = re.findall(r"(\w)([<>])(\d+):(\w+)", body)
        rules = [(key, sign, int(n), target) for key, sign, n, target in found]
        workflows[name] = rules, body.split(",")[-1]
    rows = (re.findall(r"(\w)=(\d+)", line) for line in below.splitlines())
    return workflows, [{key: int(n) for key, n in row} for row in rows]


def send(part: Part, rules: list[Rule], otherwise: str) -> str:
    """Adónde manda un flujo a una pieza."""
    for key, sign, limit, target in rules:
        if part[key] < limit if sign == "<" else part[key] > limit:
            return target
    return otherwise


def is_accepted(workflows: Workflows, part: Part) -> bool:
    name = "in"
    while name in workflows:
        name = send(part, *workflows[name])
    return name == "A"


def part1(system: System) -> int:
    workflows, parts = system
    return sum(sum(p.values()) for p in parts if is_accepted(workflows, p))


Box = dict[str, range]  # Los valores posibles de cada letra.


def cut(values: range, sign: str, limit: int) -> tuple[range, range]:
    """Los valores que cumplen una condición, y los que no."""
    border = limit if sign == "<" else limit + 1
    below = range(values.start, min(values.stop, border))
    above = range(max(values.start, border), values.stop)
    return (below, above) if sign == "<" else (above, below)


def share(box: Box, rules: list[Rule], last: str) -> Iterator[tuple[str, Box]]:
    """Qué trozo de una caja manda un flujo a cada destino."""
    for key, sign, limit, target in rules:
        yes, no = cut(box[key], sign, limit)
        yield target, box | {key: yes}
        box = box | {key: no}
    yield last, box


def accepted(workflows: Workflows, name: str, box: Box) -> int:
    """Cuántas piezas de la caja acaban aceptadas, si entran por `name`."""
    size = prod(map(len, box.values()))
    if size == 0 or name not in workflows:
        return size if name == "A" else 0
    pieces = share(box, *workflows[name])
    return sum(accepted(workflows, target, piece) for target, piece in pieces)


def part2(system: System) -> int:
    return accepted(system[0], "in", dict.fromkeys("xmas", range(1, 4001)))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    system = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(system))
    print("Parte 2:", part2(system))
