"""El plano: qué cuevas hay y cuáles están unidas por un pasadizo."""

from pasoapaso import parsing
from pasoapaso.errors import InputError
from pasoapaso.spanish import quote

Cave = str  # En mayúsculas si es grande; en minúsculas si es pequeña.
Caves = dict[Cave, list[Cave]]  # Las vecinas de cada una.

START, END = "start", "end"


def read_caves(text: str) -> Caves:
    """Las vecinas de cada cueva. Un pasadizo repetido cuenta una vez."""
    near: dict[Cave, set[Cave]] = {}
    for line in parsing.lines(text):
        a, b = passage(line)
        near.setdefault(a, set()).add(b)
        near.setdefault(b, set()).add(a)
    for cave in START, END:
        if cave not in near:
            raise InputError(
                f"ningún pasadizo llega a «{cave}», escrito en minúsculas. "
                "¿Se ha cortado la entrada al copiarla?"
            )
    return {cave: sorted(near[cave]) for cave in sorted(near)}


def passage(line: parsing.Line) -> tuple[Cave, Cave]:
    """Las dos cuevas que une la línea."""
    expected = "dos nombres unidos por un guion, como «start-AB»"
    a, b = line.fields("([A-Za-z]+)-([A-Za-z]+)", expected)
    for cave, column in (a, 1), (b, len(a) + 2):
        if not (cave.isupper() or cave.islower()):
            raise line.error(
                f"{quote(cave)} mezcla mayúsculas y minúsculas: no sé si es "
                "una cueva grande o pequeña.",
                column,
            )
    if a == b:
        raise line.error(f"este pasadizo une {quote(a)} consigo misma.")
    return a, b
