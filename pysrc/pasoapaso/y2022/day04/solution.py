"""Cuatro extremos lo dicen todo, midan lo que midan los tramos."""

from pasoapaso import parsing

Pair = tuple[int, int, int, int]  # De a hasta b, y de c hasta d.

PAIR = r"\d++-\d++,\d++-\d++"


def parse(text: str) -> list[Pair]:
    """Las parejas, si ningún tramo acaba antes de empezar."""
    parsing.check_lines(text, PAIR, "dos tramos, como «3-15,9-40»")
    numbers = map(int, text.replace("-", " ").replace(",", " ").split())
    pairs = list(zip(numbers, numbers, numbers, numbers, strict=True))
    for at, (a, b, c, d) in enumerate(pairs):
        if a > b or c > d:
            first, last = (a, b) if a > b else (c, d)
            raise parsing.lines(text)[at].error(
                f"el tramo {first}-{last} acaba antes de empezar. ¿Se ha "
                "cortado al copiarlo?"
            )
    return pairs


def nested(pairs: list[Pair]) -> list[bool]:
    """Por pareja, si un tramo está entero dentro del otro."""
    return [(c - a) * (d - b) <= 0 for a, b, c, d in pairs]


def overlapping(pairs: list[Pair]) -> list[bool]:
    """Por pareja, si cada tramo empieza antes de que el otro se acabe."""
    return [a <= d and c <= b for a, b, c, d in pairs]


def part1(pairs: list[Pair]) -> int:
    """En cuántas parejas sobra uno de los dos."""
    return sum(nested(pairs))


def part2(pairs: list[Pair]) -> int:
    """Cuántas comparten alguna sección."""
    return sum(overlapping(pairs))
