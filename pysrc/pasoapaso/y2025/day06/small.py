"""Hojas cortas, con toda clase de problemas en los dos extremos."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2025.day06.generate import ROWS, problem, side_by_side
from pasoapaso.y2025.day06.model import Problem, parse


def fair(problems: list[Problem], text: str) -> bool:
    """Un rectángulo sin ceros, de dos o más problemas como los de verdad."""
    return (
        len(problems) >= 2
        and "0" not in text
        and text == _as_text(problems)
        and all(_is_usual(problem.rows) for problem in problems)
    )


def _is_usual(rows: list[str]) -> bool:
    """Cuatro números arrimados a un mismo lado, sin huecos en las columnas."""
    columns = map("".join, zip(*rows, strict=True))
    return (
        len(rows) == ROWS
        and 2 <= len(rows[0]) <= 4
        and any(all(row[side] != " " for row in rows) for side in (0, -1))
        and all(column.strip().isdigit() for column in columns)
    )


def _as_text(problems: list[Problem]) -> str:
    blocks = [[*rows, sign.ljust(len(rows[0]))] for sign, _, rows in problems]
    return side_by_side(blocks)


def invent(rng: Random, level: int) -> str:
    """Con pocos problemas, el primero y el último salen de todas las formas."""
    widths = rng.choices([2, 2, 3, 4], k=1 + level)
    return side_by_side([problem(rng, width) for width in widths])


def smaller(text: str) -> Iterator[str]:
    """Sin la mitad de los problemas, o sin uno: siempre enteros."""
    problems = parse(text)
    if (half := len(problems) // 2) > 1:
        yield _as_text(problems[:half])
        yield _as_text(problems[half:])
    for at in range(len(problems) if 2 < len(problems) < 20 else 0):
        yield _as_text(problems[:at] + problems[at + 1 :])
