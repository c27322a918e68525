"""Una cifra pesa más que todas las de su derecha: se eligen de una en una.

Y como solo hay diez, en vez de buscar la mayor se pregunta por cada una.
"""

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count

Bank = str


def parse(text: str) -> list[Bank]:
    """Un banco por línea, del largo que sea."""
    return [line.only("0123456789") for line in parsing.lines(text)]


def picks(bank: Bank, digits: int) -> list[int]:
    """Las posiciones de las cifras que forman el mayor número."""
    places, start = [], 0
    for stop in range(len(bank) - digits + 1, len(bank) + 1):
        for digit in "9876543210":
            if (place := bank.find(digit, start, stop)) >= 0:
                break
        places.append(place)
        start = place + 1
    return places


def maxima(banks: list[Bank], digits: int) -> list[int]:
    """El mayor número de cada banco."""
    for row, bank in enumerate(banks, start=1):
        if len(bank) < digits:
            raise NoSolution(
                f"El banco {row} solo tiene {count(len(bank), 'cifra')}, y hay "
                f"que elegir {digits}."
            )
    return [
        int("".join([bank[place] for place in picks(bank, digits)]))
        for bank in banks
    ]


def part1(banks: list[Bank]) -> int:
    """La suma de los mayores números de dos cifras."""
    return sum(maxima(banks, 2))


def part2(banks: list[Bank], *, digits: int = 12) -> int:
    """La suma de los mayores números de doce."""
    return sum(maxima(banks, digits))
