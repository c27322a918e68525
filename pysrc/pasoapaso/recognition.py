"""Reconoce la entrada de otro día, pegada donde no era."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pasoapaso import catalog
from pasoapaso.shape import Shape

# Con menos, que esté escrito como los de otro día puede ser casualidad.
MIN_CHARACTERS = 20
# El navegador solo tiene la carpeta de un día, y recibe la tabla ya hecha.
READY_MADE = Path(__file__).with_name("shapes.json")


class Day(NamedTuple):
    """Lo poco que se sabe de un día sin tener su carpeta."""

    year: int
    day: int
    slug: str
    title: str
    shape: dict[str, Any]


@cache
def shapes() -> list[dict[str, Any]]:
    """Una fila por día, con los campos de `Day`; se puede guardar como JSON.

    Es todo lo que este módulo sabe de los demás días.
    """
    if READY_MADE.exists():
        return list(json.loads(READY_MADE.read_bytes()))
    table = []
    for year, day in catalog.days():
        data = catalog.description(year, day)
        slug = catalog.slug(year, day)
        table.append(Day(year, day, slug, data["title"], data["shape"]))
    return [row._asdict() for row in table]


def other_days(
    puzzle: catalog.Puzzle, text: str, is_readable: bool
) -> list[Day]:
    """Los días de los que podría ser un texto limpio que no es de `puzzle`.

    Son todos aquellos cuyas entradas tienen su forma o, si no hay ninguno y
    `puzzle` no sabe leerlo, el único que se escribe en ese formato.
    """
    if puzzle.shape.fits(text):
        return []
    others = [Day(**row) for row in shapes() if row["slug"] != puzzle.slug]
    if owners := [day for day in others if Shape(**day.shape).fits(text)]:
        return owners
    if (
        is_readable
        or len(text) < MIN_CHARACTERS
        or puzzle.shape.has_format(text)
    ):
        return []
    alike = [day for day in others if Shape(**day.shape).has_format(text)]
    return alike if len(alike) == 1 else []
