"""La caza: una entrada pequeña y justa con la que el programa falla igual."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from time import monotonic

from pasoapaso.workshop import cases
from pasoapaso.workshop.cases import MOST_CHARACTERS, Case
from pasoapaso.workshop.shrinking import shrink
from pasoapaso.workshop.trial import Trial
from pasoapaso.workshop.verdicts import Slots, Verdict, judge

SECONDS = 30.0
FIRST_TRIES, MOST_TRIES = 120, 2000
# Cuando ya cabe en pantalla, no merece la pena esperar mucho más.
POLISHING_RUNS, POLISHING_SECONDS = 60, 2.0
ENDLESS_SECONDS = 5.0


class _Spent(Exception):
    """Se ha acabado el tiempo de esta fase."""


class Hunt:
    """Parte de una entrada (`start`) con la que esa parte ya ha fallado."""

    def __init__(
        self,
        trial: Trial,
        start: Case,
        part: int,
        slots: Slots,
        on_step: Callable[["Hunt"], None] = lambda hunt: None,
    ) -> None:
        self.trial, self.start, self.part = trial, start, part
        self.slots, self.on_step = slots, on_step
        self.failure = self.verdict(start)
        self.best = start
        self.has_passed = False  # Si acierta con alguna entrada pequeña.
        self._theirs = cases.tidy(start.puzzle, start.text)
        self._lookalike: Case | None = None
        self._deadline = 0.0
        self._runs_left = POLISHING_RUNS
        other = 3 - part
        is_solid = other in slots and start.quick_answer(other)
        self._keeps_other = (
            is_solid and judge(trial, start, other, slots).name == "right"
        )

    def verdict(self, case: Case) -> Verdict:
        """Cómo le va a esta parte con esa entrada."""
        return judge(self.trial, case, self.part, self.slots)

    def run(self) -> Case:
        """La menor entrada que falla; si no encuentra otra, la de partida."""
        puzzle = self.trial.puzzle
        if self.part in puzzle.long_parts:
            return self.best
        supply = cases.invented(puzzle)
        self._search(cases.written(puzzle), SECONDS / 6)
        if self.best is self.start:
            self._search(islice(supply, FIRST_TRIES), SECONDS / 6)
        self._shrink(SECONDS / 3)
        if not self.is_small:
            self._search(islice(supply, MOST_TRIES), SECONDS / 3)
            if self.is_small:
                self._shrink(POLISHING_SECONDS)
        self._confirm()
        if not self.is_small and self._lookalike:
            self.best = min(self.best, self._lookalike, key=_length)
        return self.best

    @property
    def is_small(self) -> bool:
        return _length(self.best) < MOST_CHARACTERS

    def _search(self, pool: Iterable[Case], seconds: float) -> None:
        self._deadline = monotonic() + seconds
        with suppress(_Spent):
            for case in pool:
                if self._improves(case) and self.is_small:
                    return

    def _shrink(self, seconds: float) -> None:
        puzzle = self.trial.puzzle
        own = getattr(puzzle.module("small"), "smaller", None)

        def smaller(text: str) -> Iterable[str]:
            return own(cases.tidy(puzzle, text)) if own else ()

        def fails(text: str) -> bool:
            if self.is_small:
                limit = monotonic() + POLISHING_SECONDS
                self._deadline = min(self._deadline, limit)
                if self._runs_left <= 0:
                    raise _Spent
            before = len(self.trial.runs)
            improves = self._improves(Case(puzzle, text))
            self._runs_left -= self.is_small * (len(self.trial.runs) - before)
            return improves

        self._deadline = monotonic() + seconds
        with suppress(_Spent):
            shrink(self.best.text.replace("\r\n", "\n"), fails, smaller)

    def _improves(self, case: Case) -> bool:
        """Si es menor que la mejor y falla igual; entonces, la sustituye."""
        if monotonic() > self._deadline:
            raise _Spent
        if _length(case) >= _length(self.best) or not case.is_fair(self.part):
            return False
        akin = getattr(case.puzzle.module("small"), "akin", None)
        if akin and not akin(self._theirs, cases.tidy(case.puzzle, case.text)):
            return False
        verdict = self.verdict(case)
        self.has_passed |= verdict.name == "right"
        is_moved = self._says_it(case) and not self._says_it(self.start)
        is_same = verdict.way == self.failure.way and not is_moved
        # Lo que atasca la entrada grande puede ser un número malo en esta.
        is_wrong = verdict.name == "wrong" and verdict.got and not is_moved
        is_clue = is_wrong and self.has_passed
        is_alike = is_clue if self.failure.is_cut_off else is_same
        if is_same and self._is_faithful(case, verdict):
            self.best = case
        elif is_alike and self._spares_other(case):
            self._lookalike = min(self._lookalike or case, case, key=_length)
        self.on_step(self)
        return self.best is case

    def _says_it(self, case: Case) -> bool:
        """Si la respuesta buena está a la vista, aunque en otro sitio."""
        expected = case.answer(self.part)
        found = self.trial.values(case, self.part)
        times = sum(v.text == expected and not v.is_noise for v in found)
        mine = self.verdict(case).value
        is_labelled = mine and mine.label == self.part
        others = case.quick_answer(3 - self.part) == expected
        return not is_labelled and times > others

    def _spares_other(self, case: Case) -> bool:
        """Si la otra parte, que iba bien, no se ha roto por otra causa."""
        other = 3 - self.part
        if not (self._keeps_other and case.quick_answer(other)):
            return True
        return judge(self.trial, case, other, self.slots).name == "right"

    def _is_faithful(self, case: Case, verdict: Verdict) -> bool:
        """Si además falla hacia el mismo lado, y tiene todas las respuestas."""
        ours, theirs = verdict.fault, self.failure.fault
        is_crash = ours and theirs and ours.kind == "crash"
        alone = getattr(case.puzzle.module("small"), "ALONE", ())
        parts = [self.part] if self.part in alone else case.puzzle.parts
        return (
            verdict.side == self.failure.side
            and not (is_crash and ours and theirs and ours.line != theirs.line)
            and all(map(case.is_fair, parts))
            and self._spares_other(case)
        )

    def _confirm(self) -> None:
        """Un programa lento no es uno que no acaba: se le da más tiempo."""
        trial = self.trial
        if not self.has_passed:
            verdicts = map(self.verdict, trial.probes)
            self.has_passed = any(v.name == "right" for v in verdicts)
        if self.best is not self.start and self.verdict(self.best).is_cut_off:
            trial.run(self.best, ENDLESS_SECONDS)
            if not self.verdict(self.best).is_cut_off:
                self.best = self.start


def _length(case: Case) -> int:
    return len(case.text)
