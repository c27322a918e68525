"""Cada pregunta pide su preparación: ordenar una vez, o contar una vez."""

from collections import Counter
from operator import sub

from pasoapaso import parsing

Lists = tuple[list[int], list[int]]

PAIR = r"[ \t]*+\d++[ \t]++\d++"


def parse(text: str) -> Lists:
    """Las dos columnas, separadas por espacios o tabuladores."""
    parsing.check_lines(text, PAIR, "dos números separados por espacios")
    numbers = list(map(int, text.split()))
    return numbers[0::2], numbers[1::2]


def gaps(lists: Lists) -> list[int]:
    """En cada puesto, lo que la derecha le saca a la izquierda."""
    left, right = lists
    return list(map(sub, sorted(right), sorted(left)))


def matches(lists: Lists) -> list[int]:
    """Cuántas veces sale a la derecha cada número de la izquierda."""
    left, right = lists
    times = Counter(right)
    return [times.get(number, 0) for number in left]


def part1(lists: Lists) -> int:
    """La distancia total entre las listas ordenadas."""
    return sum(map(abs, gaps(lists)))


def part2(lists: Lists) -> int:
    """Cuánto se parecen."""
    pairs = zip(lists[0], matches(lists), strict=True)
    return sum(number * times for number, times in pairs)
