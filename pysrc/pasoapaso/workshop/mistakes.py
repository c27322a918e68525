"""Los errores de las tarjetas, hechos programa para poder reconocerlos."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pasoapaso.catalog import Params, Puzzle
from pasoapaso.workshop.cases import Case, legible
from pasoapaso.workshop.runs import Python

SECONDS = 4.0
MAIN = '\nif __name__ == "__main__":'
DRIVER = "\nprint(part{}(parse(open(0).read().rstrip()), **{!r}))\n"


class Mistake(NamedTuple):
    """El `program.py` del día, con el error de una tarjeta."""

    card: str
    source: str  # Sin su bloque principal.

    def answer(
        self, python: Python, case: Case, part: int, params: Params
    ) -> str | None:
        """Lo que responde, si llega a responder."""
        program = python(self.source + DRIVER.format(part, params))
        run = program(case.text, SECONDS)
        return None if run.fault else legible(case.puzzle, run.output).strip()


def mistakes(puzzle: Puzzle) -> Iterator[Mistake]:
    """Todos los del día, en el orden de sus tarjetas."""
    for card, pitfall in puzzle.pitfalls.items():
        for edits in pitfall.mistakes or []:
            source = puzzle.program.partition(MAIN)[0]
            for old, new in edits.items():
                if source.count(old) != 1:
                    raise ValueError(f"{card}: {old!r} no aparece una sola vez")
                source = source.replace(old, new)
            yield Mistake(card, source)


def explaining(
    python: Python, part: int, answers: Sequence[tuple[Case, str | None]]
) -> str | None:
    """La tarjeta cuyo error da todas esas respuestas equivocadas."""
    puzzle = answers[0][0].puzzle
    if part in puzzle.long_parts:
        return None
    for mistake in mistakes(puzzle):
        if all(
            mistake.answer(python, c, part, {}) == got for c, got in answers
        ):
            return mistake.card
    return None
