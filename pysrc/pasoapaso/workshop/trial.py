"""Un programa en el banco de pruebas, con lo que ha hecho hasta ahora."""

from functools import cached_property, lru_cache
from itertools import chain, islice
from time import monotonic

from pasoapaso.catalog import Puzzle
from pasoapaso.workshop import cases
from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.runs import Program, Run
from pasoapaso.workshop.values import Value, is_number, values

SMALL_SECONDS = 1.0
PROBES = 12
PROBING_SECONDS = 4.0

_values = lru_cache(maxsize=32)(values)


class Trial:
    """Todas las entradas le llegan con los saltos y el final del lector."""

    def __init__(
        self, puzzle: Puzzle, program: Program, ending: str, newline: str = "\n"
    ) -> None:
        self.newline = newline
        self.puzzle, self.program, self.ending = puzzle, program, ending
        self.runs: dict[str, Run] = {}
        self.seconds = SMALL_SECONDS  # Lo que se espera si no se dice más.

    def run(self, case: Case, seconds: float = 0) -> Run:
        """Lo que hace con esa entrada. Solo se repite para darle más tiempo."""
        run = self.runs.get(case.text)
        if not run or (run.fault and run.fault.kind == "slow" and seconds):
            text = case.text.replace("\r\n", "\n").replace("\n", self.newline)
            run = self.program(text + self.ending, seconds or self.seconds)
            self.runs[case.text] = run
        return run

    def values(self, case: Case, part: int) -> list[Value]:
        """Lo que ha escrito con la pinta de la respuesta de esa parte."""
        output = cases.legible(self.puzzle, self.run(case).output)
        is_numeric = is_number(case.quick_answer(part) or "0")
        return _values(output, is_numeric, self._has_lists)

    @cached_property
    def _has_lists(self) -> bool:
        """Si alguna parte del día responde con una lista."""
        first = next(iter(self.puzzle.examples.values()))
        return "," in f"{first.part1}{first.part2}"

    @cached_property
    def probes(self) -> list[Case]:
        """Entradas pequeñas, ya probadas, que delatan dónde responde."""
        puzzle = self.puzzle
        pool = chain(cases.written(puzzle), islice(cases.invented(puzzle), 40))
        fair = (c for c in pool if all(map(c.is_fair, puzzle.parts)))
        deadline, found = monotonic() + PROBING_SECONDS, []
        for case in islice(filter(_is_telling, fair), PROBES):
            self.run(case)
            found.append(case)
            if monotonic() > deadline:
                break
        return found


def _is_telling(case: Case) -> bool:
    """Si sería raro acertar sus respuestas por casualidad."""
    answers = [case.quick_answer(part) for part in case.puzzle.parts]
    common = {"0", "1", str(case.text.count("\n") + 1)}
    return len(set(answers)) == len(answers) and not common.issuperset(answers)
