"""Dos ventanas que recorren la lista sin retroceder nunca.

La primera tiene un ancho fijo y busca parejas. La segunda se estira cuando su
suma se queda corta y se encoge cuando se pasa: vale porque no hay negativos.
"""

from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day09.rivals import warn_of_rivals

Stretch = tuple[int, int, int]  # El tramo `numbers[start:end]`, y su suma.

SHORT_INPUT = 100


def parse(text: str) -> list[int]:
    """Un número por línea, ninguno negativo."""
    return [line.integer() for line in parsing.lines(text)]


def pair(window: list[int], target: int) -> tuple[int, int] | None:
    """Dos valores distintos de la ventana que sumen `target`, si los hay."""
    present = set(window)
    for value in window:
        partner = target - value
        if partner in present and partner != value:
            return value, partner
    return None


def intruder(numbers: list[int], preamble: int) -> int:
    """La posición del primer número que no es suma de dos de los anteriores."""
    for at in range(preamble, len(numbers)):
        if not pair(numbers[at - preamble : at], numbers[at]):
            return at
    raise no_intruder(len(numbers), preamble)


def no_intruder(length: int, preamble: int) -> NoSolution:
    """El error, con su causa más probable: una lista corta, o cortada."""
    reason = f"Todos los números son suma de dos de los {preamble} anteriores."
    if length <= preamble:
        reason = (
            f"La lista tiene {count(length, 'número')} y el preámbulo es de "
            f"{preamble}: no queda ninguno por comprobar."
        )
    if length > max(preamble, SHORT_INPUT):
        return NoSolution(f"{reason} ¿Se ha cortado la lista al copiarla?")
    return NoSolution(
        f"{reason} Una lista corta necesita otro preámbulo: baja el parámetro "
        "«preamble» (el ejemplo del enunciado usa 5)."
    )


def part1(numbers: list[int], *, preamble: int = 25) -> int:
    """El primer número que incumple la regla."""
    return numbers[intruder(numbers, preamble)]


def crawl(numbers: list[int], target: int) -> Iterator[Stretch]:
    """El tramo después de cada movimiento de su cabeza o de su cola."""
    start = total = 0
    for end, value in enumerate(numbers, start=1):
        total += value
        yield start, end, total
        while total > target:
            total -= numbers[start]
            start += 1
            yield start, end, total


def find_run(numbers: list[int], target: int) -> Stretch:
    """El primer tramo de al menos dos números que suma `target`."""
    for start, end, total in crawl(numbers, target):
        if total == target and end - start >= 2:
            return start, end, total
    raise NoSolution(
        f"Ningún tramo de dos o más números seguidos suma {number(target)}. "
        "¿Es el preámbulo («preamble») el que le corresponde a esta lista?"
    )


def part2(numbers: list[int], *, preamble: int = 25) -> int:
    """El menor más el mayor del tramo que suma el número de la parte 1."""
    target = part1(numbers, preamble=preamble)
    start, end, _ = find_run(numbers, target)
    answer = min(numbers[start:end]) + max(numbers[start:end])
    warn_of_rivals(numbers, target, answer)
    return answer
