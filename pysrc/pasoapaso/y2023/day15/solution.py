"""Las cajas no influyen en qué lentes quedan: se reparten solo al final."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pasoapaso import parsing
from pasoapaso.spanish import quote

BOXES = 256
STEP = re.compile(r"[a-z]++(?:-|=[1-9])")
STEPS = re.compile(rf"{STEP.pattern}(?:,{STEP.pattern})*+")

Lenses = dict[str, int]  # La focal de cada etiqueta, por orden de llegada.


def parse(text: str) -> list[str]:
    """Los pasos, si cada uno pone una lente o la quita."""
    line = parsing.single(parsing.lines(text), "los pasos").with_commas()
    steps, column = line.text.split(","), 1
    if not STEPS.fullmatch(line.text):
        for step in steps:
            if not STEP.fullmatch(step):
                found = f"pone {quote(step)}" if step else "no hay nada"
                raise line.error(
                    "esperaba un paso como «luz-» o «luz=4», con una focal de "
                    f"1 a 9, pero {found}.",
                    column,
                )
            column += len(step) + 1
    return steps


def digest(word: str) -> int:
    """El número de caja que le toca a ese texto."""
    value = 0
    for code in word.encode():
        value = (value + code) * 17 % BOXES
    return value


def survivors(steps: Iterable[str], lenses: Lenses) -> Lenses:
    """Aplica los pasos a esas lentes, sin preguntar en qué caja están."""
    for step in steps:
        if step[-1] == "-":
            lenses.pop(step[:-1], None)
        else:
            lenses[step[:-2]] = int(step[-1])
    return lenses


def places(lenses: Lenses) -> Iterator[tuple[int, int, int]]:
    """La caja, el puesto y la focal de cada lente."""
    filled = [0] * BOXES
    for label, focal in lenses.items():
        box = digest(label)
        filled[box] += 1
        yield box, filled[box], focal


def part1(steps: list[str]) -> int:
    """La suma de los resúmenes, calculando una vez cada paso repetido."""
    return sum(digest(step) * times for step, times in Counter(steps).items())


def part2(steps: list[str]) -> int:
    """La potencia de las lentes que quedan."""
    found = places(survivors(steps, {}))
    return sum((box + 1) * slot * focal for box, slot, focal in found)
