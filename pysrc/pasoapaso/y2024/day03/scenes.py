"""El texto con sus instrucciones iluminadas, y dónde tropiezan las falsas."""

import re
from bisect import bisect_right
from functools import partial
from typing import NamedTuple

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Grid,
    Key,
    Panel,
    Span,
    Table,
    titled,
    unlisted,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.scenes.tallies import tally
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day03.solution import INSTRUCTION, Memory, run

WIDTH, ROWS = 18, 7
COLUMNS = "Instrucción", "Suma"
NOISE, ADDED, SKIPPED, ON, OFF = range(5)
LEGEND = [
    Key("", "empty"),
    Key("Suma", "strong"),
    Key("No suma", "muted"),
    Key("do()", "active"),
    Key("don't()", "bad"),
]
# El principio más largo de un producto: cada pieza exige las anteriores.
ATTEMPT = re.compile(r"mul(?:(\()(?:(\d{1,3})(?:(,)(?:(\d{1,3})(\))?)?)?)?)?")
WANTED = "«(»", "una cifra", "la coma", "una cifra", "«)»"


class Step(NamedTuple):
    """Una instrucción: dónde está, qué suma y cómo deja la máquina."""

    found: re.Match[str]
    value: int
    enabled: bool

    @property
    def kind(self) -> int:
        """Su lugar en la leyenda."""
        if self.found[1]:
            return ADDED if self.enabled else SKIPPED
        return ON if self.enabled else OFF

    def told(self) -> str:
        """Lo que hace, en una frase."""
        effect = {
            ADDED: f"suma {number(self.value)}",
            SKIPPED: "encuentra la máquina apagada y no suma",
            ON: "deja la máquina encendida",
            OFF: "deja la máquina apagada",
        }
        return f"«{self.found[0]}» {effect[self.kind]}."


def part1(memory: Memory) -> Frames:
    """La búsqueda salta de un producto al siguiente."""
    return _reading(memory, has_switches=False)


def part2(memory: Memory) -> Frames:
    """Lo mismo, con tramos que un `don't()` deja a oscuras."""
    return _reading(memory, has_switches=True)


def attempts(memory: Memory) -> Frames:
    """Hasta dónde encaja en el patrón cada «mul» del texto."""
    rows: list[list[Cell]] = []
    for found in ATTEMPT.finditer(memory.text):
        if found[5]:
            product = int(found[2]) * int(found[4])
            rows.append([Span(found[0], "good"), f"✓ Vale {product}"])
        else:
            culprit = _visible(memory.text[found.end() : found.end() + 1])
            seen: Cell = [Span(found[0], "soft"), Span(culprit, "bad")]
            rows.append([seen, f"✗ Tocaba {WANTED[found.lastindex or 0]}"])
    legend = Key("Encaja", "soft"), Key("Falla", "bad"), Key("Entero", "good")
    caption = f"«mul» aparece {count(len(rows), 'vez', 'veces')}."
    yield Frame(caption, [Table(["Intento", "Resultado"], rows, legend)])


def _reading(memory: Memory, has_switches: bool) -> Frames:
    text = memory.text
    results = run(memory, has_switches)
    steps = [
        Step(found, *result)
        for found, result in zip(
            INSTRUCTION.finditer(text), results, strict=True
        )
        if has_switches or found[1]
    ]
    legend = LEGEND if has_switches else LEGEND[:SKIPPED]
    if not steps:
        caption = "No hay ningún producto bien escrito: la suma es 0."
        yield Frame(
            caption, [_text(text, [], 0, legend)], {"Suma": 0}, answer=0
        )
    kinds = bytes(step.kind for step in steps)
    lines = list(tally((step.value for step in steps), COLUMNS))
    sums = [(0, 0), *((line.step, line.total) for line in lines)]
    for line in lines:
        done = line.at + 1
        panels: list[Panel] = [_text(text, steps, done, legend)]
        if len(text) > WIDTH * ROWS:
            panels.append(
                _overview(steps, kinds, done)
                if has_switches
                else curve(sums, done, "Productos", "Suma")
            )
        yield line.frame(
            f"{steps[line.at].told()} Total: {number(line.total)}.",
            panels,
            partial(_log, steps, done),
        )


def _text(text: str, steps: list[Step], done: int, legend: list[Key]) -> Grid:
    """Los renglones que rodean a la última instrucción leída."""
    cursor = steps[done - 1].found.end() if steps else 0
    view = tape(len(text), WIDTH, cursor - 1, ROWS)
    shown = range(view.shown.start, min(view.shown.stop, len(text)))

    def last_before(at: int) -> Step | None:
        index = bisect_right(steps, at, key=lambda step: step.found.start())
        return steps[index - 1] if index else None

    def why(at: int) -> Story:
        step = last_before(at)
        if step and at < step.found.end():
            return step.told(), range(*step.found.span())
        if at >= len(text):
            return "Aquí ya se ha acabado la memoria.", []
        return "Ruido: no es parte de nada que estemos buscando.", []

    def kind(at: int) -> int:
        if at >= cursor or not (step := last_before(at)):
            return NOISE
        if at < step.found.end():
            return step.kind
        return NOISE if step.enabled else SKIPPED

    cells = bytes(map(kind, shown))
    title = f"Caracteres del {number(shown[0] + 1)} al {number(shown.stop)}"
    labels = list(_visible(text[shown.start : shown.stop]))
    return view.grid(cells, legend, why, title, labels)


def _overview(steps: list[Step], kinds: bytes, done: int) -> Grid:
    """La memoria sin su ruido: una casilla por instrucción."""
    view = tape(len(steps), 40, done - 1, 25)
    cells = kinds[view.shown.start : min(done, view.shown.stop)]

    def why(at: int) -> Story:
        if at >= len(steps):
            return "Ya no quedan instrucciones.", []
        return f"Instrucción {number(at + 1)}: {steps[at].told()}", []

    title = "Una casilla por instrucción"
    return view.grid(cells, unlisted(LEGEND), why, title)


def _visible(text: str) -> str:
    return text.replace(" ", "␣").replace("\t", "␣").replace("\n", "↵")


def _log(steps: list[Step], done: int) -> str:
    lines = (f"{step.found[0]} {step.value}" for step in steps[:done])
    return titled("Cada instrucción leída, y lo que ha sumado", lines)
