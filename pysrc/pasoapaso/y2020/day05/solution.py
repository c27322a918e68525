"""Una tarjeta es el número de su asiento, escrito en binario con letras.

Y si falta un solo número en una serie seguida, es lo que le falta a su suma.
"""

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number

Pass = str
Seat = int

# Un avión con más filas lleva más letras, las mismas en todas las tarjetas.
PATTERN = r"[FB]{7,27}[LR]{3}"
EXPECTED = "siete letras «F» o «B» y tres «L» o «R»"


def parse(text: str) -> list[Pass]:
    """Las tarjetas, una por línea."""
    lines = parsing.lines(text)
    for line in lines:
        line.fields(PATTERN, EXPECTED)
    passes = [line.text for line in lines]
    usual = sorted(map(len, passes))[(len(passes) - 1) // 2]
    for line in lines:
        if len(line.text) != usual:
            raise line.error(
                f"esta tarjeta tiene {len(line.text)} letras y debería tener "
                f"{usual}, como las demás."
            )
    return passes


BITS = str.maketrans("FBLR", "0101")


def seat(boarding_pass: Pass) -> Seat:
    """El número del asiento: la tarjeta, leída en binario."""
    return int(boarding_pass.translate(BITS), 2)


def part1(passes: list[Pass]) -> Seat:
    """El mayor número de asiento."""
    return max(map(seat, passes))


def part2(passes: list[Pass]) -> Seat:
    """El único asiento libre entre el primer ocupado y el último."""
    taken = set(map(seat, passes))
    first, last = min(taken), max(taken)
    span = last - first + 1
    check_one_gap(span - len(taken))
    return span * (first + last) // 2 - sum(taken)


def check_one_gap(gaps: int) -> None:
    """La resta solo da un asiento si falta uno, ni más ni menos."""
    if gaps == 0:
        raise NoSolution(
            "No queda ningún asiento libre entre dos ocupados. La parte 2 "
            "necesita la lista entera de tarjetas."
        )
    if gaps > 1:
        raise NoSolution(
            f"Hay {number(gaps)} asientos libres entre el primer ocupado y el "
            "último, y solo debería quedar el tuyo. ¿Has copiado la lista "
            "entera?"
        )
