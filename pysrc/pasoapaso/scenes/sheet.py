"""Las cifras de todos los pasos de una escena, en un archivo CSV."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import NamedTuple

from pasoapaso.scenes.frames import Frames, Stats, numbered
from pasoapaso.scenes.thinning import every_step


class Sheet(NamedTuple):
    """El archivo, y cuántos pasos trae de los que hay."""

    csv: str
    held: int
    total: int


def sheet(frames: Frames) -> Sheet:
    """Recorre una escena aún sin empezar, y solo se queda con las cifras."""
    with every_step():
        rows = [(step, frame.stats or {}) for step, frame in numbered(frames)]
    names, cells = tabulate([stats for _, stats in rows])
    steps = [step for step, _ in rows]
    file = StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["Momento", *names])
    lines = zip(steps, cells, strict=True)
    # Un paso contado en varios fotogramas no repite su fila.
    writer.writerows({(step, *row): None for step, row in lines if any(row)})
    return Sheet(file.getvalue(), *coverage(steps))


def tabulate(rows: Sequence[Stats]) -> tuple[list[str], list[list[str]]]:
    """Los nombres de las columnas, y cada fila con un texto por columna."""
    names = list({name: None for row in rows for name in row})
    return names, [[str(row.get(name, "")) for name in names] for row in rows]


def coverage(steps: Sequence[int]) -> tuple[int, int]:
    """Cuántos pasos distintos son, y cuántos hay: empiezan en 0 o en 1."""
    return len(set(steps)), max(steps) + (0 in steps)
