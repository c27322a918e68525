"""El triángulo de diferencias combina los datos con unos pesos fijos."""

import re
from math import comb
from operator import mul

from pasoapaso import caveats, parsing
from pasoapaso.errors import TooLarge

MOST_VALUES = 200  # De una serie; las de verdad tienen 21.
PLAIN = re.compile(r"-?\d{1,18}(?: -?\d{1,18})*")

Series = list[int]


def parse(text: str) -> list[Series]:
    """Una serie de enteros por línea."""
    report = []
    for line in parsing.lines(text):
        if PLAIN.fullmatch(line.text):
            report.append(list(map(int, line.text.split())))
        else:
            report.append(line.integers(" ", low=None))
        if len(report[-1]) > MOST_VALUES:
            raise TooLarge(
                f"esta serie tiene más de {MOST_VALUES} números. ¿Se han "
                "perdido los saltos de línea?",
                line.number,
            )
    return report


def weights(length: int) -> list[int]:
    """Por cuánto hay que multiplicar cada número para obtener el siguiente."""
    return [(-1) ** (length - 1 - i) * comb(length, i) for i in range(length)]


def forecasts(report: list[Series]) -> list[int]:
    """El número que sigue a cada serie."""
    table = {length: weights(length) for length in set(map(len, report))}
    return [sum(map(mul, table[len(series)], series)) for series in report]


def checked(report: list[Series]) -> list[Series]:
    """El mismo informe, con un aviso si algún triángulo no llega a cero."""
    # Llega si, y solo si, los demás números ya predicen el último.
    guesses = forecasts([series[:-1] for series in report])
    for at, series in enumerate(report):
        if guesses[at] != series[-1]:
            caveats.warn(
                f"Las diferencias de la serie {at + 1} se acaban sin llegar a "
                "una fila de ceros, y eso no pasa en las entradas de verdad. "
                "¿Está bien copiada? Suponemos que su última fila es constante."
            )
            break
    return report


def part1(report: list[Series]) -> int:
    """La suma de los números que siguen."""
    return sum(forecasts(checked(report)))


def part2(report: list[Series]) -> int:
    """La suma de los que van delante."""
    return sum(forecasts([series[::-1] for series in checked(report)]))
