"""El enchufe para la orden `aoc` de advent-of-code-data."""

from pasoapaso.catalog import Answer, find
from pasoapaso.errors import InputError, NoSolution, UsageError
from pasoapaso.runner import solve


def answers(
    year: int, day: int, data: str
) -> tuple[Answer | None, Answer | None]:
    """Las dos respuestas, con `None` en la parte que no existe o que falla.

    Si tenemos el día y no sale ninguna, lanza el error de la primera.
    """
    try:
        puzzle = find(year, day)
    except UsageError:
        return None, None
    found: dict[int, Answer] = {}
    failures = []
    for part in puzzle.parts:
        try:
            found[part] = solve(year, day, part, data)
        except (InputError, NoSolution) as failure:
            failures.append(failure)
    if not found:
        raise failures[0]
    return found.get(1), found.get(2)
