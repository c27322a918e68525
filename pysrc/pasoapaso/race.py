"""«Compara los enfoques»: los mide sobre tamaños crecientes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter
from typing import Any

from pasoapaso import progress
from pasoapaso.catalog import Answer, Ladder, Puzzle
from pasoapaso.errors import TooLarge
from pasoapaso.estimates import foresee
from pasoapaso.runner import generate, read, resolve
from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Cell,
    Frame,
    Key,
    Label,
    Mark,
    Path,
    Plot,
    Span,
    Table,
)
from pasoapaso.spanish import decimal, number

BUDGET = 4.0  # Segundos para cada enfoque, sumando todos sus peldaños.
CLOCK_TICKS = 0.02  # Por debajo, el reloj del navegador es demasiado basto.
OUT_OF_TIME = "El tamaño siguiente no cabe en su tiempo."
TIME_TICKS = [
    (1e-5, "10 µs"),
    (1e-4, "0,1 ms"),
    (1e-3, "1 ms"),
    (1e-2, "10 ms"),
    (1e-1, "0,1 s"),
    (1, "1 s"),
    (10, "10 s"),
]


class _OutOfTime(Exception):
    pass


@dataclass
class Contender:
    """Un enfoque y lo que ha tardado en cada peldaño."""

    module: str
    label: str
    seconds_left: float
    times: list[tuple[int, float]] = field(default_factory=list)
    stopped: str = ""  # Por qué, si ya no sigue.

    def attempt(
        self,
        rung: int,
        run: Callable[[], Answer],
        estimate: Callable[[], None] = lambda: None,
    ) -> Answer | None:
        """Mide un peldaño, o se retira por falta de tiempo o de memoria."""
        deadline = perf_counter() + self.seconds_left
        try:
            if self._forecast() > self.seconds_left:
                raise _OutOfTime
            estimate()
            answer, seconds = _measure(run, deadline)
        except _OutOfTime:
            self.stopped = OUT_OF_TIME
        except TooLarge as refusal:
            self.stopped = str(refusal)
        else:
            self.times.append((rung, seconds))
            self.seconds_left = deadline - perf_counter()
            return answer
        return None

    def _forecast(self) -> float:
        if len(self.times) < 2:
            return 0
        (_, before), (_, last) = self.times[-2:]
        return last * max(last / before, 1)


def race(puzzle: Puzzle, budget: float = BUDGET) -> Iterator[Frame]:
    """Un fotograma tras cada medida, con las curvas hasta ese momento."""
    ladder = puzzle.ladder
    if ladder is None:
        return
    contenders = [
        Contender(module, label, budget)
        for module, label in puzzle.approaches.items()
    ]
    for done, rung in enumerate(ladder.rungs):
        running = [each for each in contenders if not each.stopped]
        if not running:
            break
        progress.report(done, len(ladder.rungs))
        size = ladder.size if ladder.param else rung
        with progress.listening(None):
            text = generate(puzzle.year, puzzle.day, size=size)
            model = read(puzzle, text)
        params = (ladder.params or {}) | (
            {ladder.param: rung} if ladder.param else {}
        )
        params = resolve(puzzle, ladder.part, params)
        answers = set()
        for contender in running:
            part = puzzle.part(ladder.part, contender.module)
            own = model_for(puzzle, contender.module, text)
            run = partial(part, own, **params)
            estimate = partial(
                foresee, puzzle, ladder.part, model, params, contender.module
            )
            answers.add(contender.attempt(rung, run, estimate))
            caption = f"Midiendo… {ladder.label}: {number(rung)}."
            yield _draw(caption, ladder, contenders)
        if len(answers - {None}) > 1:
            raise AssertionError(f"los enfoques discrepan en {rung}")
    yield _draw(
        "Cada raya horizontal multiplica el tiempo por diez. En todos los "
        "tamaños, los enfoques que llegaron dieron la misma respuesta.",
        ladder,
        contenders,
    )


def model_for(puzzle: Puzzle, approach: str, text: str) -> Any:
    """Lo que reciben las partes de un enfoque: lo que lea él, si sabe leer."""
    usual = puzzle.module("solution").parse
    parse = getattr(puzzle.module(approach), "parse", usual)
    return read(puzzle, text) if parse is usual else parse(text.rstrip())


def _measure(
    run: Callable[[], Answer], deadline: float
) -> tuple[Answer, float]:
    def watch_the_clock(_: float) -> None:
        if perf_counter() > deadline:
            raise _OutOfTime

    start, runs = perf_counter(), 0
    with progress.listening(watch_the_clock):
        while True:
            answer, runs = run(), runs + 1
            if (elapsed := perf_counter() - start) >= CLOCK_TICKS:
                return answer, elapsed / runs


def _draw(caption: str, ladder: Ladder, contenders: list[Contender]) -> Frame:
    marks: list[Mark] = []
    legend = []
    rows: list[list[Cell]] = []
    for index, contender in enumerate(contenders):
        role, letter = CATEGORIES[index], "ABCDEF"[index]
        points = [(rung, max(time, 1e-5)) for rung, time in contender.times]
        marks += [Path(points, role), Path(points, role, dotted=True)]
        marks += [Label(x, y, letter, "above") for x, y in points[-1:]]
        legend.append(Key(f"{letter}: {contender.label}", role))
        for rung, seconds in contender.times[-1:]:
            reached = f"{number(rung)}, en {_duration(seconds)}"
            rows.append([Span(letter, role), f"{reached}. {contender.stopped}"])
    first, last = ladder.rungs[0], ladder.rungs[-1]
    ticks = [(float(rung), number(rung)) for rung in ladder.rungs]
    sizes = Axis(first, last, ladder.label, ticks, log=last >= 20 * first)
    times = Axis(1e-5, 10, "Tiempo", TIME_TICKS, log=True)
    plot = Plot(sizes, times, marks, legend, aspect=1.4)
    return Frame(caption, [plot, Table(["Enfoque", "Llega hasta"], rows)])


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{decimal(seconds)} s"
    return f"{decimal(seconds * 1000, 1 if seconds >= 0.001 else 2)} ms"
