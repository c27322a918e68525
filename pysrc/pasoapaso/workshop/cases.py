"""Entradas con su respuesta, y cuáles de ellas es justo darle a un programa.

Lo particular de cada día está en su `small.py`.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

from pasoapaso import caveats, gate, runner
from pasoapaso.catalog import Puzzle
from pasoapaso.errors import InputError, NoSolution

MOST_CHARACTERS = 700  # Lo que aún se puede seguir a mano.
LEVELS = 10
WHOLE_SEEDS = range(1, 21)


class Case:
    """Un texto, sin su último salto de línea. Se resuelve cuando hace falta."""

    def __init__(self, puzzle: Puzzle, text: str, origin: str = "") -> None:
        self.puzzle, self.origin = puzzle, origin
        self.text = text.rstrip("\r\n")
        self.is_disputed = False
        self._answers: dict[int, str | None] = {}

    def answer(self, part: int) -> str | None:
        """La respuesta con los números del enunciado, si la hay."""
        if part not in self._answers:
            self._answers[part] = self._solve(part)
        return self._answers[part]

    def quick_answer(self, part: int) -> str | None:
        """La misma, salvo que haya que esperar por ella."""
        if part in self.puzzle.long_parts:
            return self._answers.get(part)
        return self.answer(part) if part in self.puzzle.parts else None

    def is_fair(self, part: int) -> bool:
        """Si cumple lo que cumplen todas las de verdad, salvo el tamaño."""
        puzzle = self.puzzle
        try:
            model = runner.read(puzzle, self.text)
            keeps_promises = puzzle.module("small").fair(model, self.text)
        except (InputError, NoSolution):
            return False
        if part in puzzle.long_parts:
            return bool(keeps_promises)
        is_solved = keeps_promises and self.answer(part) is not None
        return bool(is_solved) and not self.is_disputed

    def _solve(self, part: int) -> str | None:
        day = self.puzzle.year, self.puzzle.day
        try:
            with caveats.collecting() as doubts:
                answer = runner.solve(*day, part, self.text)
        except (InputError, NoSolution):
            return None
        self.is_disputed |= bool(doubts)
        return legible(self.puzzle, str(answer))


def legible(puzzle: Puzzle, output: str) -> str:
    """Lo escrito, con los dibujos pasados a texto si el día sabe leerlos."""
    read = getattr(puzzle.module("small"), "legible", str)
    return str(read(output))


def tidy(puzzle: Puzzle, text: str) -> str:
    """Limpio, pero con las comas y las mayúsculas de las entradas de verdad."""
    ours = "".join(example.input for example in puzzle.examples.values())
    case = puzzle.case if ours.isupper() or ours.islower() else "keep"
    commas = ["comma spaces"] if ", " in ours else []
    return gate.clean(text, case, [*puzzle.keep, *commas]).text


def written(puzzle: Puzzle) -> list[Case]:
    """Las tarjetas y los ejemplos que usan los números del enunciado."""
    return [
        Case(puzzle, example.input, name)
        for name, example in (puzzle.pitfalls | puzzle.examples).items()
        if not example.params
    ]


def invented(puzzle: Puzzle) -> Iterator[Case]:
    """Entradas pequeñas sin fin, siempre las mismas y de todos los niveles."""
    invent = puzzle.module("small").invent
    for seed in count():
        yield Case(puzzle, invent(Random(seed), seed % LEVELS + 1))


def whole(puzzle: Puzzle) -> Iterator[Case]:
    """Entradas de tamaño real, para quien no trae la suya."""
    own = getattr(puzzle.module("small"), "whole", None)
    day = puzzle.year, puzzle.day
    for seed in WHOLE_SEEDS:
        text = own(Random(seed)) if own else runner.generate(*day, seed)
        case = Case(puzzle, text)
        if all(case.is_fair(part) for part in puzzle.parts):
            yield case
