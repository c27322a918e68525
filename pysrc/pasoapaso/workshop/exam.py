"""La prueba entera, la misma en la página y en la terminal."""

from collections.abc import Callable, Sequence
from itertools import chain, islice
from time import monotonic

from pasoapaso import gate, runner
from pasoapaso.catalog import Puzzle
from pasoapaso.workshop import cases, report
from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.hunt import Hunt
from pasoapaso.workshop.locating import locate
from pasoapaso.workshop.mistakes import explaining
from pasoapaso.workshop.report import Json
from pasoapaso.workshop.runs import Program, Python
from pasoapaso.workshop.trial import SMALL_SECONDS, Trial
from pasoapaso.workshop.verdicts import Slots, judge

SECONDS, LONG_SECONDS = 20.0, 120.0
WHOLE_TRIES, SMALL_TRIES, FURTHER_SECONDS = 5, 60, 8.0
# Con estos no hay entrada que valga: el fallo está en otra parte.
HOPELESS = "syntax", "package"


class Exam:
    """`on_news` recibe el informe cada vez que avanza, por si se cancela."""

    trial: Trial
    slots: Slots

    def __init__(
        self,
        puzzle: Puzzle,
        program: Program,
        python: Python,
        *,
        parts: Sequence[int] = (),
        seconds: float = 0,
        on_news: Callable[[Json], None] = lambda report: None,
    ) -> None:
        self.puzzle, self.program, self.python = puzzle, program, python
        self.asked, self.on_news = parts, on_news
        self.seconds = seconds or (
            LONG_SECONDS if puzzle.long_parts else SECONDS
        )

    def on_theirs(self, text: str, taken: Slots | None = None) -> Json:
        """El informe con la entrada del lector. `taken` corrige la lectura.

        Si nosotros no sabemos resolverla, lanza lo mismo que `solve`.
        """
        case = Case(self.puzzle, text)
        wanted = self.asked or self.puzzle.parts
        if not any(map(case.answer, wanted)):
            runner.solve(self.puzzle.year, self.puzzle.day, wanted[0], text)
        self._begin(case, text[len(case.text) :], taken)
        return self._finish(case, "theirs")

    def on_ours(
        self, ending: str | None = None, taken: Slots | None = None
    ) -> Json:
        """El informe con entradas nuestras de tamaño real.

        Si las acierta, un fallo con las pequeñas queda en curiosidad.
        """
        first, *more = islice(cases.whole(self.puzzle), WHOLE_TRIES)
        self._begin(first, "\n" if ending is None else ending, taken)
        # No sabemos cómo acaba su archivo: vale que acierte de un modo.
        if ending is None and (faults := len(self.failing(first))):
            before = self.trial, self.slots
            if self._could_be_layout(first):
                self._begin(first, "", taken)
            if len(self.failing(first)) >= faults:
                self.trial, self.slots = before
        deadline = monotonic() + FURTHER_SECONDS
        for case in [first, *more]:
            if case is not first:
                self.trial.run(case, self.seconds)
            if self.failing(case):
                return self._finish(case, "ours")
            if monotonic() > deadline:
                break
        found = self._finish(first, "ours")
        for entry in found["parts"]:
            entry["curiosity"] = self._curiosity(entry["part"])
        return found

    def _begin(
        self, case: Case, ending: str, taken: Slots | None = None
    ) -> None:
        newline = "\r\n" if "\r\n" in case.text + ending else "\n"
        self.trial = Trial(self.puzzle, self.program, ending, newline)
        run = self.trial.run(case, self.seconds)
        if not (run.fault or self.puzzle.long_parts):
            self.trial.seconds = SMALL_SECONDS + 2 * run.seconds
        if run.fault and run.fault.kind in HOPELESS:
            self.trial.probes = []
        self.slots = taken or locate(self.trial, case, self.asked)

    def _parts(self) -> list[int]:
        return [p for p in self.slots if p in self.asked or not self.asked]

    def failing(self, case: Case) -> list[int]:
        return [
            part
            for part in self._parts()
            if judge(self.trial, case, part, self.slots).name != "right"
        ]

    def _finish(self, case: Case, source: str) -> Json:
        """Busca un contraejemplo para cada parte que falla."""
        trial = self.trial
        found = report.overview(trial, case, source, self.slots, self._parts())
        self.on_news(found)
        failing, fault = self.failing(case), trial.run(case).fault
        if not failing or (fault and fault.kind in HOPELESS):
            return found
        if self._is_deaf(case):
            return report.of_deaf(found)
        if source == "theirs":
            found["layout"] = self._layout(case, len(failing))
        entries = {entry["part"]: entry for entry in found["parts"]}
        for part in failing:

            def on_step(hunt: Hunt) -> None:
                entries[hunt.part]["counterexample"] = report.best(hunt)
                self.on_news(found | {"runs": len(trial.runs)})

            hunt = Hunt(trial, case, part, self.slots, on_step)
            hunt.run()
            on_step(hunt)
            entries[part]["passes_others"] = hunt.has_passed
            entries[part]["card"] = self._card(hunt)
        return found | {"runs": len(trial.runs)}

    def _card(self, hunt: Hunt) -> str | None:
        """La tarjeta cuyo error responde lo mismo que el programa."""
        if (got := hunt.failure.got) is None:
            return None
        # A un 0 se llega por muchos caminos: que coincidan en más entradas.
        more = self.trial.probes if len(got) == 1 else []
        said = [
            (c, hunt.verdict(c).got) for c in (hunt.best, *more, hunt.start)
        ]
        return explaining(self.python, hunt.part, said)

    def _is_deaf(self, case: Case) -> bool:
        """Si responde lo mismo con cualquier entrada, es que no la lee."""

        def said(case: Case) -> list[str]:
            found = (self.trial.values(case, p) for p in self.puzzle.parts)
            return [value.text for values in found for value in values]

        is_telling = any(
            len(text) > 1 and text.isdigit() for text in said(case)
        )
        probes = self.trial.probes if is_telling else []
        return len(probes) > 2 and all(said(p) == said(case) for p in probes)

    def _could_be_layout(self, case: Case) -> bool:
        fault = self.trial.run(case).fault
        return not fault or fault.kind == "crash"

    def _layout(self, case: Case, faults: int) -> str | None:
        """Qué le estorba del archivo, si con arreglarlo falla menos."""
        if not self._could_be_layout(case) or self.puzzle.long_parts:
            return None
        ending = self.trial.ending
        tidy = gate.clean(case.text, keep=self.puzzle.keep).text
        changes = {
            "newline" if ending else "no-newline": (
                case.text,
                self.trial.newline * (not ending),
            )
        }
        if tidy != case.text.replace("\r\n", "\n"):
            changes["untidy"] = tidy, ending
        if self.trial.newline != "\n":
            changes["crlf"] = case.text, ending.replace("\r", "")
        for cause, (text, end) in changes.items():
            newline = "\n" if cause == "crlf" else self.trial.newline
            trial, other = (
                Trial(self.puzzle, self.program, end, newline),
                Case(self.puzzle, text),
            )
            trial.run(other, self.seconds)
            right = sum(
                any(
                    v.stands_out and v.text == case.answer(part)
                    for v in trial.values(other, part)
                )
                for part in self.failing(case)
            )
            if right == faults:
                return cause
        return None

    def _curiosity(self, part: int) -> Json | None:
        """Una entrada pequeña con la que falla, aunque acierte las grandes."""
        puzzle, trial = self.puzzle, self.trial
        if part in puzzle.long_parts:
            return None
        deadline = monotonic() + FURTHER_SECONDS / 2
        pool = chain(
            cases.written(puzzle), islice(cases.invented(puzzle), SMALL_TRIES)
        )
        for case in pool:
            if monotonic() > deadline:
                break
            if case.answer(part) and not case.is_disputed:
                verdict = judge(trial, case, part, self.slots)
                if verdict.name in ("wrong", "error"):
                    return report.example(trial, case, part, verdict)
        return None
