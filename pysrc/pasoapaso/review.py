"""Lo que conviene decirle al lector sobre el texto que ha traído."""

from typing import NamedTuple

from pasoapaso.catalog import Puzzle
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.recognition import other_day
from pasoapaso.runner import read


class Review(NamedTuple):
    """El juicio sobre un texto, que no depende de ninguna parte."""

    is_readable: bool
    warnings: list[str]
    remark: str | None
    other_day: Puzzle | None


def review(puzzle: Puzzle, text: str) -> Review:
    """Si el día sabe leer el texto, y qué tiene de sospechoso."""
    owner = other_day(puzzle, text)
    try:
        read(puzzle, text)
    except (InputError, NoSolution):
        return Review(False, [], None, owner)
    words = text.split()
    half = len(words) // 2
    is_doubled = half > 20 and words[:half] == words[half:]
    warnings = ["La entrada está pegada dos veces."] if is_doubled else []
    return Review(True, warnings, None, owner)
