"""Reconoce la entrada de otro día, pegada donde no era."""

import re

from pasoapaso import gate
from pasoapaso.catalog import Puzzle, puzzles
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.runner import read

# Más largo que cualquier entrada real: no merece cincuenta lecturas.
MAX_CHARACTERS = 60_000
# Con menos, que otro día lo acepte puede ser casualidad.
MIN_CHARACTERS = 20


def other_day(puzzle: Puzzle, text: str) -> Puzzle | None:
    """El día al que pertenece el texto, si está claro que no es `puzzle`.

    Lo está si tiene la forma de las entradas reales de ese día, o si
    `puzzle` no sabe leerlo y solo ese día sabe.
    """
    if len(text) > MAX_CHARACTERS or has_real_shape(puzzle, text):
        return None
    others = [other for other in puzzles() if other is not puzzle]
    owners = [other for other in others if has_real_shape(other, text)]
    if not owners and len(text) >= MIN_CHARACTERS and not _reads(puzzle, text):
        owners = [other for other in others if _reads(other, text)]
    return owners[0] if len(owners) == 1 else None


def has_real_shape(puzzle: Puzzle, text: str) -> bool:
    """Si el texto se parece a las entradas oficiales de ese día."""
    try:
        cleaned = gate.clean(text, puzzle.case)
    except InputError:
        return False
    return bool(re.fullmatch(puzzle.shape, cleaned.text + "\n"))


def _reads(puzzle: Puzzle, text: str) -> bool:
    try:
        read(puzzle, text)
    except (InputError, NoSolution):
        return False
    return True
