"""Sin pila: tachar parejas contiguas hasta que no quede ninguna."""

import re
from collections.abc import Iterator
from statistics import median_high, median_low

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford

EMPTY_PAIR = re.compile(r"\(\)|\[\]|\{\}|<>")


def erasures(line: str) -> Iterator[str]:
    """La línea, y lo que va quedando de ella tras cada pasada."""
    yield line
    while EMPTY_PAIR.search(line):
        line = EMPTY_PAIR.sub("", line)
        yield line


def residues(lines: list[str]) -> Iterator[str]:
    """Lo que no se puede tachar de cada línea."""
    afford("Tachar parejas", operations=sum(len(x) ** 2 for x in lines) // 4)
    for line in progress.track(lines):
        yield min(erasures(line), key=len)


def part1(lines: list[str]) -> int:
    """Los puntos del primer cierre que sobrevive en cada línea."""
    points = {")": 3, "]": 57, "}": 1197, ">": 25137, "": 0}
    return sum(points[rest.lstrip("([{<")[:1]] for rest in residues(lines))


def part2(lines: list[str]) -> int:
    """La mediana de los restos que solo tienen aperturas."""
    scores = [
        sum(" ([{<".index(symbol) * 5**at for at, symbol in enumerate(rest))
        for rest in residues(lines)
        if rest and not rest.strip("([{<")
    ]
    if not scores or median_low(scores) != median_high(scores):
        raise NoSolution("No hay una puntuación central.")
    return median_low(scores)
