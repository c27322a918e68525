"""Lo que conviene decirle al lector sobre el texto que ha traído.

Una entrada cortada o pegada dos veces suele ser válida, y no se puede
rechazar; pero ya no se parece a las de verdad.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from pasoapaso import gate
from pasoapaso.catalog import Puzzle
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.recognition import Day, other_days
from pasoapaso.runner import read
from pasoapaso.shape import Shape
from pasoapaso.spanish import listing

# Un ejemplo más corto puede estar en una entrada de verdad por casualidad.
MIN_TELLING_EXAMPLE = 24
MAX_DAYS_NAMED = 3
REPEATS = {2: "dos", 3: "tres"}


class Review(NamedTuple):
    """El juicio sobre un texto, que no depende de ninguna parte."""

    is_readable: bool
    warnings: list[str]
    remark: str | None = None  # Sin alarma: el texto es un caso pequeño.
    other_day: Day | None = None


def review(puzzle: Puzzle, text: str) -> Review:
    """Si el día sabe leer el texto, y qué tiene de sospechoso."""
    is_readable = _reads(puzzle, text)
    try:
        # Sin `keep`: las formas de todos los días miran un mismo texto.
        cleaned = gate.clean(text, keep=puzzle.keep)
    except InputError:
        return Review(is_readable, [])
    text, shape = cleaned.text, puzzle.shape
    examples = {
        gate.clean(example.input, keep=puzzle.keep).text.lower(): example.title
        for example in (puzzle.examples | puzzle.pitfalls).values()
    }
    if text.lower() in examples:
        return Review(is_readable, [])
    if cause := _repeated(shape, text) or _mixed(shape, text, examples):
        return Review(is_readable, [cause])

    owners = other_days(puzzle, text, is_readable)
    owner = owners[0] if len(owners) == 1 else None
    warnings, remark = [], None
    if is_readable and shape.is_small(text):
        remark = _smallness(shape, text)
    elif is_readable and (facts := _facts(shape, text, cleaned.skipped + 1)):
        guess = [] if owners else [_guess(shape, text)]
        warnings.append(" ".join(facts + guess))
    if 1 < len(owners) <= MAX_DAYS_NAMED and not remark:
        names = listing((f"{d.slug} («{d.title}»)" for d in owners), "o")
        warnings.append(f"Esta entrada parece de otro día: {names}.")
    return Review(is_readable, warnings, remark, owner)


def _reads(puzzle: Puzzle, text: str) -> bool:
    try:
        read(puzzle, text)
    except (InputError, NoSolution):
        return False
    return True


def _repeated(shape: Shape, text: str) -> str | None:
    """El aviso, si el texto son varias copias de una entrada de verdad."""
    symbols = "".join(text.split())
    for times, word in REPEATS.items():
        copy = symbols[: len(symbols) // times]
        first = text[: len(text) // times].strip()
        if symbols == copy * times and shape.fits(first):
            return f"La entrada está pegada {word} veces. Deja solo una."
    return None


def _mixed(shape: Shape, text: str, examples: dict[str, str]) -> str | None:
    """El aviso, si con la entrada se ha quedado uno de nuestros ejemplos."""
    for example in sorted(examples, key=len, reverse=True):
        rests = _without(example, text.lower())
        if not any(shape.fits(rest.strip()) for rest in rests):
            continue
        if len(example) >= MIN_TELLING_EXAMPLE or not shape.fits(text):
            return (
                f"La entrada lleva dentro nuestro ejemplo «{examples[example]}»"
                ". Bórralo todo y vuelve a pegar la tuya."
            )
    return None


def _without(example: str, text: str) -> Iterator[str]:
    """Lo que queda al quitar el ejemplo, entero o partido por lo pegado."""
    before, found, after = text.partition(example)
    if found:
        yield before + after.removeprefix("\n")
    for caret in range(1, len(example)):
        head, tail = example[:caret], example[caret:]
        if not text.startswith(head):
            break
        if text.endswith(tail):
            yield text[caret : -len(tail)]


def _smallness(shape: Shape, text: str) -> str | None:
    gap = next(shape.gaps(text), None)
    if gap and gap.is_shortfall:
        return f"Es una entrada pequeña: {gap.told()}."
    return None


def _facts(shape: Shape, text: str, first_line: int) -> list[str]:
    """La primera cantidad que no cuadra, y el primer sitio extraño."""
    sizes = (f"La entrada {gap.told()}." for gap in shape.gaps(text))
    places = chain(
        shape.odd_lines(text, first_line), shape.odd_blocks(text, first_line)
    )
    return [fact for fact in (next(sizes, ""), next(places, "")) if fact]


def _guess(shape: Shape, text: str) -> str:
    """La causa más probable de que el texto no tenga la forma."""
    gap = next(shape.gaps(text), None)
    # Un corte solo estropea la última línea.
    above = text.rpartition("\n")[0] or text
    is_garbled = any(shape._replace(last=None).odd_lines(above))
    if is_garbled and gap and gap.is_shortfall:
        return "¿Se han juntado líneas al copiarla?"
    if is_garbled:
        return "¿Se han partido o juntado líneas, o se ha colado otro texto?"
    if gap.is_shortfall if gap else any(shape.odd_lines(text)):
        return "¿Se ha cortado al copiarla?"
    if gap:
        return "¿Se ha colado algo al copiarla?"
    return "¿Falta algo, o se ha colado una línea en blanco?"
