"""Los fotogramas, tal como viajan al navegador.

Cada uno es un texto JSON aparte, que la página solo lee al mostrarlo, y los
bytes de todas las cuadrículas van juntos en un único bloque.
"""

import json
from collections.abc import Sequence
from typing import Any

from pasoapaso.scenes.frames import Frame, numbered
from pasoapaso.scenes.panels import Grid
from pasoapaso.scenes.sheet import coverage, tabulate
from pasoapaso.spanish import number

Json = dict[str, Any]


def pack(frames: Sequence[Frame]) -> tuple[Json, bytes]:
    """La escena y el bloque de bytes al que apuntan sus cuadrículas."""
    cells = bytearray()
    steps = [step for step, _ in numbered(frames)]
    columns, stats = tabulate([frame.stats or {} for frame in frames])
    scene = {
        "frames": [_frame(frame, cells) for frame in frames],
        "steps": steps,
        "states": [frame.state is not None for frame in frames],
        "columns": columns,
        "stats": stats,
        "note": _thinning_note(*coverage(steps)),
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
        {"caption": frame.caption, "panels": panels},
        ensure_ascii=False,
        allow_nan=False,
        separators=(",", ":"),
    )


def _thinning_note(held: int, total: int) -> str:
    if held == total:
        return ""
    return f"Se muestran {held} de los {number(total)} momentos."
