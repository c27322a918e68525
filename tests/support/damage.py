"""What happens to an input on its way to the solver."""

import textwrap
from functools import lru_cache
from random import Random

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.review import review
from support.cases import BY_DAY, first_example, quick_params

LINES_PER_PAGE = 50


def damaged(puzzle, text, seed):
    """(kind, text) for each accident that changes the text."""
    rng = Random(f"{puzzle.slug} {seed}")
    text = text.rstrip("\n") + "\n"
    for kind, result in _accidents(text, first_example(puzzle).input, rng):
        if result.strip() not in ("", text.strip()):
            yield kind, result


def _accidents(text, example, rng):
    lines = text.splitlines(keepends=True)

    def inserted(extra):
        at = rng.randrange(1, len(lines) + 1)
        return "".join([*lines[:at], extra, *lines[at:]])

    yield "pasted twice", text * 2
    yield "pasted twice", text.rstrip() + text
    yield "cut in half", text[: len(text) // 2]
    yield "cut in half", "".join(lines[: len(lines) // 2])
    yield "cut anywhere", text[: rng.randrange(len(text))]
    yield "cut anywhere", "".join(lines[: rng.randrange(len(lines))])
    yield "start missing", "".join(lines[rng.randrange(len(lines)) :])
    yield "last line cut", text[: -1 - rng.randrange(1, len(lines[-1]))]
    for glue in "", " ":
        yield "line breaks lost", text.replace("\n", glue)
    at = rng.randrange(len(lines))
    joined = [*lines[:at], lines[at].rstrip("\n"), *lines[at + 1 :]]
    yield "line breaks lost", "".join(joined)
    for width in 72, 80:
        rows = (textwrap.fill(line, width) for line in text.splitlines())
        yield "wrapped", "\n".join(rows)
    yield "with the example", example + text
    yield "with the example", text + example
    yield "with the example", inserted(example)
    caret = rng.randrange(len(example))
    yield "with the example", example[:caret] + text + example[caret:]
    yield "blank line gained", inserted("\n")
    starts = range(0, len(lines), LINES_PER_PAGE)
    pages = ("".join(lines[at : at + LINES_PER_PAGE]) for at in starts)
    yield "blank line gained", "\n".join(pages)
    yield "word or number left in", rng.choice(["input\n", "entrada\n"]) + text
    yield "word or number left in", inserted(f"{rng.randint(1, 30)}\n")


def is_silently_wrong(puzzle, whole, text):
    """Whether some part changes its answer, and nothing warns of it."""
    found = review(puzzle, text)
    if not found.is_readable or found.warnings or found.other_day:
        return False
    day = puzzle.year, puzzle.day
    return any(
        _answer(day, part, text) not in (None, _answer(day, part, whole))
        for part in puzzle.parts
    )


@lru_cache(maxsize=8)
def _answer(day, part, text):
    puzzle = BY_DAY[day]
    params = quick_params(puzzle, part) if part in puzzle.long_parts else {}
    try:
        return solve(*day, part, text, **params)
    except (InputError, NoSolution):
        return None
