"""Los ecos de un mismo molde van a saltos iguales, y se suman con una fórmula.

Un peso por molde corrige lo que varios comparten: es inclusión-exclusión.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError
from pasoapaso.spanish import quote
from pasoapaso.y2025.day02.program import Interval, echoes

# Un salto de línea también separa: el ejemplo oficial se pega partido.
SEPARATOR = re.compile(r",\n|\n,|[,;\t\n]")
Weights = dict[int, int]  # Por cada número de copias, cuánto cuenta su suma.


def parse(text: str) -> list[Interval]:
    """Los intervalos. Uno partido en dos líneas se rechaza, no se adivina."""
    parsing.lines(text)[-1].with_commas()
    ends = [(found.start(), found.end()) for found in SEPARATOR.finditer(text)]
    return [
        _interval(text, start, stop)
        for (_, start), (stop, _) in pairwise([(0, 0), *ends, (len(text), 0)])
    ]


def _interval(text: str, start: int, stop: int) -> Interval:
    word = text[start:stop]
    if not (found := re.fullmatch(r"(\d+)-(\d+)", word)):
        seen = f"pone {quote(word)}" if word else "no hay nada"
        reason = f"esperaba un intervalo como «70-130», pero {seen}."
    elif int(found[1]) > int(found[2]):
        reason = f"{quote(word)} acaba antes de empezar. ¿Se ha cortado?"
    else:
        return int(found[1]), int(found[2])
    line = text.count("\n", 0, start) + 1
    raise InputError(reason, line, start - text.rfind("\n", 0, start))


def series(codes: range) -> int:
    """La suma de unos números que van a saltos iguales."""
    if not codes:
        return 0
    amount = (codes[-1] - codes[0]) // codes.step + 1
    return (codes[0] + codes[-1]) * amount // 2


def weights(digits: int) -> Weights:
    """Lo que le falta a cada número de copias para contar justo una vez."""
    found: Weights = {}
    for copies in range(2, digits + 1):
        counted = sum(found[fewer] for fewer in found if copies % fewer == 0)
        if counted != 1:
            found[copies] = 1 - counted
    return found


def moulds(interval: Interval, weight: Weights) -> Iterator[tuple[int, int]]:
    """El tamaño del bloque y las copias, para cada largo del intervalo."""
    low, high = interval
    for digits in range(len(str(low)), len(str(high)) + 1):
        for copies in weight:
            if digits % copies == 0:
                yield digits // copies, copies


def total(interval: Interval, weight: Weights) -> int:
    """La suma de los ecos del intervalo, sin fabricar ninguno."""
    return sum(
        weight[copies] * series(echoes(interval, size, copies))
        for size, copies in moulds(interval, weight)
    )


def all_weights(intervals: list[Interval]) -> Weights:
    """Los que hacen falta para el número más largo."""
    return weights(len(str(max(high for _, high in intervals))))


def _sum(intervals: list[Interval], weight: Weights) -> int:
    for (a, b), (c, d) in pairwise(sorted(intervals)):
        if c <= b:
            caveats.warn(
                f"Los intervalos {quote(f'{a}-{b}')} y {quote(f'{c}-{d}')} se "
                "solapan, cosa que no pasa en las entradas de verdad. Lo que "
                "comparten se ha sumado en los dos."
            )
            break
    return sum(total(interval, weight) for interval in intervals)


def part1(intervals: list[Interval]) -> int:
    """La suma de los números que son un bloque escrito dos veces."""
    return _sum(intervals, {2: 1})


def part2(intervals: list[Interval]) -> int:
    """La de los que son un bloque escrito dos veces o más."""
    return _sum(intervals, all_weights(intervals))
