"""Lo que el taller de la página le pide al paquete: JSON de ida y de vuelta."""

import json
import sys
from collections.abc import Callable
from functools import partial

from pasoapaso import runner
from pasoapaso.catalog import Puzzle, find
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.review import review
from pasoapaso.workshop import browser, guess, harness, report
from pasoapaso.workshop.adapting import Adapted, adapt
from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.exam import LONG_SECONDS, SECONDS, Exam
from pasoapaso.workshop.messages import told
from pasoapaso.workshop.report import Json
from pasoapaso.workshop.runs import Program
from pasoapaso.workshop.values import Slot

# Con menos cifras, que dos respuestas coincidan no delata nada.
TELLING_LENGTH = 3


class Workshop:
    """Atiende las peticiones de un intérprete de usar y tirar."""

    def __init__(
        self, alarm: harness.Alarm, notify: Callable[[str], None]
    ) -> None:
        self.alarm, self.notify = alarm, notify
        sys.set_int_max_str_digits(0)
        browser.imitate_desktop()

    def handle(self, request: str) -> str:
        """La respuesta a una petición. Los avances salen por `notify`."""
        query = json.loads(request)
        puzzle = find(query["year"], query["day"])
        actions = {"exam": self._exam, "play": self._play, "guess": self._guess}
        try:
            reply = {"value": actions[query["action"]](puzzle, query)}
        except (InputError, NoSolution) as error:
            reply = {"error": {"kind": "input", "message": str(error)}}
        return json.dumps(reply)

    def _python(self, source: str) -> Program:
        return partial(harness.execute, source, alarm=self.alarm)

    def _exam(self, puzzle: Puzzle, query: Json) -> Json:
        program, text, line = self._adapted(puzzle, query)
        theirs = Case(puzzle, text) if text else None
        extra = {"warnings": _warnings(puzzle, text), "pasted": line}

        def finished(found: Json, is_over: bool) -> Json:
            for entry in found["parts"]:
                if theirs and (example := entry["counterexample"]):
                    example["spoils"] = _spoils(example, theirs, entry["part"])
            return told(found, is_over) | extra

        exam = Exam(
            puzzle,
            program,
            self._python,
            seconds=_seconds(puzzle, query),
            on_news=lambda news: self.notify(json.dumps(finished(news, False))),
        )
        taken = {
            int(part): slot and Slot(*slot)
            for part, slot in sorted(query.get("taken", {}).items())
        }
        if text and not query.get("further"):
            return finished(exam.on_theirs(text, taken), True)
        ending = text[len(text.rstrip("\r\n")) :] if text else None
        return finished(exam.on_ours(ending, taken), True)

    def _play(self, puzzle: Puzzle, query: Json) -> Json:
        program, text, line = self._adapted(puzzle, query)
        run = program(text or _sample(puzzle), _seconds(puzzle, query))
        return report.of_run(run) | {"seconds": run.seconds, "pasted": line}

    def _adapted(self, puzzle: Puzzle, query: Json) -> Adapted:
        return adapt(puzzle, query["source"], self._python, query.get("text"))

    def _guess(self, puzzle: Puzzle, query: Json) -> Json:
        part, text, typed = query["part"], query["text"], query["typed"]
        outcome = guess.check(puzzle, part, text, typed, self._python)
        return outcome._asdict() | {"warnings": _warnings(puzzle, text)}


def _seconds(puzzle: Puzzle, query: Json) -> float:
    usual = LONG_SECONDS if puzzle.long_parts else SECONDS
    return float(usual * query["patience"])


def _warnings(puzzle: Puzzle, text: str | None) -> list[str]:
    if not text:
        return []
    found = review(puzzle, text)
    if day := found.other_day:
        return [f"Esto parece la entrada de {day.slug}, «{day.title}»."]
    return found.warnings


def _sample(puzzle: Puzzle) -> str:
    """Un ejemplo que valga para todo el programa o, si no, una generada."""
    for example in puzzle.examples.values():
        answers = [example.part1, example.part2][: len(puzzle.parts)]
        if not (example.params or {None, "NoSolution"} & set(answers)):
            return example.input
    return runner.generate(puzzle.year, puzzle.day)


def _spoils(example: Json, theirs: Case, part: int) -> bool:
    """Una entrada encogida puede conservar la respuesta de la del lector."""
    expected: str = example["expected"]
    if example["input"].strip() == theirs.text.strip():
        return True
    is_telling = len(expected) >= TELLING_LENGTH
    return is_telling and expected == theirs.quick_answer(part)
