"""Los fotogramas, tal como viajan al navegador.

Cada uno es un texto JSON aparte, que la página solo lee al mostrarlo, y los
bytes de todas las cuadrículas van juntos en un único bloque.
"""

import json
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pasoapaso.scenes.frames import Frame
from pasoapaso.scenes.panels import Grid
from pasoapaso.spanish import number

Json = dict[str, Any]


def pack(frames: Sequence[Frame]) -> tuple[Json, bytes]:
    """La escena y el bloque de bytes al que apuntan sus cuadrículas."""
    cells = bytearray()
    stats = [frame.stats or {} for frame in frames]
    columns = list({name: None for row in stats for name in row})
    scene = {
        "frames": [_frame(frame, cells) for frame in frames],
        "columns": columns,
        "stats": [
            [str(row.get(name, "")) for name in columns] for row in stats
        ],
        "note": _thinning_note(frames),
    }
    return scene, bytes(cells)


def plain(value: Any) -> Any:
    """El valor con cada registro hecho diccionario, y su tipo en `kind`."""
    if hasattr(value, "_fields"):
        kind = type(value).__name__.lower()
        return {"kind": kind} | {
            # Los puntos de un camino son muchos y ya son datos llanos.
            name: field if name == "points" else plain(field)
            for name, field in zip(value._fields, value, strict=True)
        }
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return round(value, 7) if isinstance(value, float) else value


def _frame(frame: Frame, cells: bytearray) -> str:
    panels = []
    for panel in frame.panels:
        data = plain(panel)
        if isinstance(panel, Grid):
            data["height"] = panel.height
            data["cells"] = len(cells)
            data["explain"] = panel.explain is not None
            cells += panel.cells
        panels.append(data)
    return json.dumps(
        {"caption": frame.caption, "step": frame.step, "panels": panels},
        ensure_ascii=False,
        allow_nan=False,
        separators=(",", ":"),
    )


def _thinning_note(frames: Sequence[Frame]) -> str:
    steps = [frame.step for frame in frames if frame.step is not None]
    if all(after - before <= 1 for before, after in pairwise(steps)):
        return ""
    return f"Se muestran {len(steps)} de los {number(steps[-1] + 1)} momentos."
