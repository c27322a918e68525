"""Dos letras iguales estropean todas las ventanas que las contengan.

El principio de la racha salta detrás de la más antigua, y nunca retrocede.
"""

from collections.abc import Iterator
from string import ascii_lowercase

from pasoapaso import parsing
from pasoapaso.errors import NoSolution


def parse(text: str) -> str:
    """La señal: una sola línea de letras."""
    return parsing.single(parsing.lines(text), "la señal").only(ascii_lowercase)


def streaks(signal: str) -> Iterator[int]:
    """Tras cada letra, cuántas de las últimas son todas distintas."""
    seen: dict[str, int] = {}  # Dónde salió cada letra por última vez.
    start = 0
    for at, letter in enumerate(signal):
        if seen.get(letter, -1) >= start:
            start = seen[letter] + 1
        seen[letter] = at
        yield at + 1 - start


def marker(signal: str, size: int) -> int:
    """Cuántas letras van cuando la racha llega a `size`."""
    for end, streak in enumerate(streaks(signal), start=1):
        if streak == size:
            return end
    raise NoSolution(
        f"En esta señal no hay {size} letras seguidas y distintas: la mejor "
        f"racha es de {max(streaks(signal))}. ¿Se ha cortado al copiarla?"
    )


def part1(signal: str, *, size: int = 4) -> int:
    """Dónde acaba la primera marca de paquete."""
    return marker(signal, size)


def part2(signal: str, *, size: int = 14) -> int:
    """Dónde acaba la primera marca de mensaje."""
    return marker(signal, size)
