"""Las notas: por cada visor, sus diez patrones y los cuatro que muestra."""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.spanish import count, listing, quote
from pasoapaso.y2021.day08.wiring import SHAPES, WIRES, Pattern, untangle

SIZES = sorted(map(len, SHAPES))


class Display(NamedTuple):
    """Un visor: sus diez cifras, sin orden, y las cuatro que hay que leer."""

    patterns: list[Pattern]
    shown: list[Pattern]


def read_displays(text: str) -> list[Display]:
    """Un visor por línea, o por cada dos si la línea se parte tras la barra."""
    displays = []
    lines = iter(parsing.lines(text))
    for line in lines:
        left, bar, right = line.only(WIRES + " |").partition("|")
        patterns = read_patterns(line, left, 10, "antes de la barra «|»")
        check_digits(line, patterns)
        if not bar:
            raise line.error("tras los diez patrones falta la barra «|».")
        last = line
        if not right and (following := next(lines, None)):
            last, right = following, following.only(WIRES + " |")
        if "|" in right:
            raise last.error(
                "aquí sobra una barra «|», o faltan los cuatro patrones que "
                "siguen a la anterior."
            )
        shown = read_patterns(last, right, 4, "tras la barra «|»")
        for pattern in shown:
            if pattern not in patterns:
                word = right.split()[shown.index(pattern)]
                raise last.error(
                    f"{quote(word)} no es ninguno de los diez patrones de su "
                    "visor. ¿Se ha cortado al copiarlo?"
                )
        displays.append(Display(patterns, shown))
    return displays


def read_patterns(
    line: parsing.Line, text: str, amount: int, where: str
) -> list[Pattern]:
    """Los patrones de un lado de la barra, que deben ser `amount`."""
    words = text.split()
    if len(words) != amount:
        raise line.error(
            f"esperaba {amount} patrones {where}, pero hay "
            f"{count(len(words), 'patrón', 'patrones')}. ¿Se ha cortado o "
            "partido la línea al copiarla?"
        )
    patterns = list(map(frozenset, words))
    if sum(map(len, patterns)) != len("".join(words)):
        word = next(word for word in words if len(set(word)) < len(word))
        raise line.error(f"el patrón {quote(word)} repite un cable.")
    return patterns


def check_digits(line: parsing.Line, patterns: list[Pattern]) -> None:
    """Rechaza los patrones que no son las diez cifras con otros cables."""
    if untangle(patterns):
        return
    sizes = sorted(map(len, patterns))
    if sizes != SIZES:
        cause = f"tienen {listing(sizes)} cables, y no {listing(SIZES)}"
    elif len(set(patterns)) < len(patterns):
        cause = "hay dos con los mismos cables"
    else:
        cause = "ninguna forma de cruzar los cables las dibuja todas"
    raise line.error(f"estos patrones no son las diez cifras: {cause}.")
