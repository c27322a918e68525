"""Un mal salto solo desaparece si se quita uno de sus dos extremos.

Por cada sentido hay, pues, dos candidatos, por largo que sea el informe.
"""

import re

from pasoapaso import parsing
from pasoapaso.errors import InputError
from pasoapaso.y2024.day02 import program
from pasoapaso.y2024.day02.program import DOWN, UP, Report, is_safe, without

PLAIN = r"\d{1,9}(?:[ \n]\d{1,9})*+"
MOST_ALONE = 100


def parse(text: str) -> list[Report]:
    """Los informes: números separados por espacios, uno por línea."""
    if "\n" not in text and len(text.split()) > MOST_ALONE:
        raise InputError(
            f"hay un solo informe, con más de {MOST_ALONE} niveles. ¿Se han "
            "perdido los saltos de línea al copiarlo?",
            line=1,
        )
    # Mirarlas todas de golpe es más rápido; una a una, solo si algo es raro.
    if re.fullmatch(PLAIN, text):
        return program.parse(text)
    return [line.integers(" ") for line in parsing.lines(text)]


def first_fault(report: Report, allowed: set[int]) -> int | None:
    """El índice del nivel del que sale el primer salto no permitido."""
    for index in range(len(report) - 1):
        if report[index + 1] - report[index] not in allowed:
            return index
    return None


def spare(report: Report) -> int | None:
    """El índice de un nivel sin el cual el informe es seguro, si lo hay."""
    for allowed in UP, DOWN:
        fault = first_fault(report, allowed)
        if fault is None:
            return 0
        for index in fault, fault + 1:
            if first_fault(without(report, index), allowed) is None:
                return index
    return None


def part1(reports: list[Report]) -> int:
    """Cuántos informes son seguros."""
    return sum(map(is_safe, reports))


def part2(reports: list[Report]) -> int:
    """Cuántos lo son si se les perdona un nivel."""
    return sum(spare(report) is not None for report in reports)
