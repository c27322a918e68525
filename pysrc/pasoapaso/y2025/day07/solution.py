"""Los rayos de una fila son los bits de un entero, y se dividen todos a la vez.

Las rutas solo cambian de columna en los divisores a los que llega la luz.
"""

from collections.abc import Iterator

from pasoapaso import caveats, parsing
from pasoapaso.bits import Board, pack, positions
from pasoapaso.errors import InputError
from pasoapaso.states import last

Rows = list[str]


def parse(text: str) -> Rows:
    """Las filas del plano, si tiene una sola S y está en la primera."""
    lines = parsing.lines(text)
    rows = parsing.grid(lines, ".^S")
    if "S" not in rows[0]:
        raise InputError(
            "en la primera fila falta la «S», por donde entra la luz.", 1
        )
    parsing.locate(lines, "S", "la entrada de la luz")
    if "^" in rows[0]:
        reason = "en la fila de la «S» no puede haber divisores."
        raise lines[0].error(reason, rows[0].index("^") + 1)
    return rows


def strikes(rows: Rows) -> Iterator[Board]:
    """Por cada fila, los divisores a los que llega la luz."""
    # El punto añadido deja sitio a un rayo que se salga por la izquierda.
    beams = pack("." + rows[0], "S")
    for row in rows:
        struck = beams & pack("." + row, "^")
        beams = (beams ^ struck) | struck << 1 | struck >> 1
        yield struck


def flows(rows: Rows) -> Iterator[list[int]]:
    """Las rutas que salen de cada fila, con una columna de más a cada lado."""
    counts = [int(symbol == "S") for symbol in f".{rows[0]}."]
    for struck in strikes(rows):
        above, counts = counts, counts.copy()
        for x in positions(struck):
            counts[x] -= above[x]
            counts[x - 1] += above[x]
            counts[x + 1] += above[x]
        yield counts


def _warn_of_gaps_in_the_rules(rows: Rows) -> None:
    if any("^^" in row for row in rows):
        caveats.warn(
            "Hay divisores pegados, y las reglas no dicen qué pasa entonces. "
            "Aquí, el rayo que nace sobre un divisor baja sin dividirse."
        )
    if any("^" in (row[0], row[-1]) for row in rows):
        caveats.warn(
            "Hay un divisor en el borde, y las reglas no dicen qué pasa "
            "entonces. Aquí, el rayo que se sale del plano baja por fuera."
        )


def part1(rows: Rows) -> int:
    """A cuántos divisores les llega la luz."""
    _warn_of_gaps_in_the_rules(rows)
    return sum(struck.bit_count() for struck in strikes(rows))


def part2(rows: Rows) -> int:
    """Cuántas rutas distintas van de la S hasta abajo."""
    _warn_of_gaps_in_the_rules(rows)
    return sum(last(flows(rows)))
