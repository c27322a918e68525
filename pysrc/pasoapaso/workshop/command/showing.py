"""El informe de una prueba, para leerlo en la terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import fill, indent

from pasoapaso.catalog import Puzzle
from pasoapaso.spanish import count, shorten
from pasoapaso.workshop.report import Json
from pasoapaso.workshop.runs import Program, Run

WIDTH, MOST_LINES, STEP = 78, 8, "  "
# Lo que escribe su programa es texto, y no órdenes para la terminal.
CONTROL = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def shown(puzzle: Puzzle, found: Json) -> str:
    """Un informe que ya tiene sus frases."""
    parts, blocks = found["parts"], []
    for entry in parts:
        is_same = entry is not parts[0] and _crash(entry) == _crash(parts[0])
        if is_same and _crash(entry):
            blocks.append(f"Parte {entry['part']}: {entry['message']}")
        else:
            blocks.append(_part(puzzle, entry))
    if found["fault"] and any(e["verdict"] != "right" for e in parts):
        blocks.insert(0, _fault(found["fault"]))
    if any(e["verdict"] == "wrong" and not e["got"] for e in parts):
        blocks.append(_printed(found["output"]))
    blocks += map(_prose, found["notes"])
    return CONTROL.sub("", "\n\n".join(blocks))


def _crash(entry: Json) -> tuple[str, int | None] | None:
    """Si las dos partes caen por lo mismo, basta con un contraejemplo."""
    fault = entry["counterexample"] and entry["counterexample"]["fault"]
    return (fault["name"], fault["line"]) if fault else None


def _part(puzzle: Puzzle, entry: Json) -> str:
    head, blocks = f"Parte {entry['part']}: {entry['message']}", []
    if taken := entry["taken"]:
        line = shorten(taken["line"].strip(), 50)
        place = "" if line == taken["value"] else f", de la línea «{line}»"
        head += f"\n{STEP}Su respuesta: {taken['value']}{place}."
    if example := entry["counterexample"]:
        blocks += ["También falla con esta entrada:", *_example(example)]
    blocks += map(_prose, entry["notes"])
    if example := entry["curiosity"]:
        blocks += _example(example)
    if card := entry["card"]:
        blocks.append(
            _prose(
                f"Es lo que daría un error conocido. Lo explica el artículo de "
                f"{puzzle.slug}, en «Si tu código falla»: "
                f"«{puzzle.pitfalls[card].title}»."
            )
        )
    return "\n\n".join([head, *(indent(block, STEP) for block in blocks)])


def _example(example: Json) -> list[str]:
    lines = [f"Respuesta correcta:  {example['expected']}"]
    if not example["fault"]:
        lines.append(f"La de tu programa:   {example['got'] or 'ninguna'}")
    blocks = [
        indent(example["input"].rstrip("\r\n"), STEP * 2),
        "\n".join(lines),
    ]
    return blocks + ([_fault(example["fault"])] if example["fault"] else [])


def _fault(fault: Json) -> str:
    said = ": ".join(filter(None, [fault["name"], fault["detail"]]))
    if "\n" in said:
        said = fault["detail"]
    lines = [shorten(line, 200) for line in said.splitlines()[: 2 * MOST_LINES]]
    return "\n".join([_prose(fault["message"]), *(STEP + s for s in lines)])


def _printed(output: str) -> str:
    if not output.strip():
        return "Tu programa no ha escrito nada."
    lines = [shorten(s, WIDTH) for s in output.splitlines()[-MOST_LINES:]]
    return "Lo último que ha escrito:\n" + indent("\n".join(lines), STEP * 2)


def _prose(text: str) -> str:
    return fill(text, WIDTH, break_on_hyphens=False)


class Status:
    """Una línea que cuenta por dónde va la prueba, solo en una terminal."""

    def __init__(self) -> None:
        self.runs, self.doing, self.width = 0, "Probando tu programa", 0

    def counting(self, program: Program) -> Program:
        """El mismo programa, que avisa de cada ejecución."""

        def counted(text: str, seconds: float) -> Run:
            self.runs += 1
            self._draw(f"{self.doing}… (ejecución {self.runs})")
            return program(text, seconds)

        return counted

    def note(self, found: Json) -> None:
        """Se entera de cómo va la caza."""
        failing = [e for e in found["parts"] if e["verdict"] != "right"]
        examples = [e["counterexample"] for e in failing]
        if best := next(filter(None, reversed(examples)), None):
            size = count(len(best["input"]), "carácter", "caracteres")
            self.doing = f"Falla con una entrada de {size}; seguimos"
        elif failing:
            self.doing = "Buscando una entrada pequeña con la que falle"

    @contextmanager
    def visible(self) -> Iterator[None]:
        """Al salir del bloque, la línea se borra."""
        try:
            yield
        finally:
            self._draw("")

    def _draw(self, line: str) -> None:
        if sys.stderr.isatty():
            blank = " " * self.width
            print(f"\r{blank}\r{line}", end="", file=sys.stderr, flush=True)
            self.width = len(line)
