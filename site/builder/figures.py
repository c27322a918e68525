"""Scenes computed at build time, so that they show without Pyodide."""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterator
from typing import Any, NamedTuple

from builder.cache import store_asset
from builder.inputs import params_of, source_of, text_of
from pasoapaso import Puzzle
from pasoapaso.scenes import Frame, Grid
from pasoapaso.scenes.staging import PART_SCENES, explain, stage
from pasoapaso.scenes.wire import pack, plain

# Past this many cells, the page asks Python for the one that is chosen.
MOST_EXPLANATIONS = 6000


class Spec(NamedTuple):
    """What `::: figure` was asked for."""

    scene: str
    input: str
    step: int
    frames: slice
    panels: list[int] | None
    select: tuple[int, ...] | None
    params: dict[str, int]


def parse_spec(puzzle: Puzzle, words: list[str]) -> Spec:
    """Reads `SCENE input=NAME step=3 ...`."""
    scene, *rest = words
    options = dict(word.split("=", 1) for word in rest)
    name = options.pop("input")
    bounds = options.pop("frames", ":").split(":")
    panels, select = options.pop("panels", ""), options.pop("select", "")
    return Spec(
        scene=scene,
        input=name,
        step=int(options.pop("step", 0)),
        frames=slice(*(int(bound) if bound else None for bound in bounds)),
        panels=list(map(int, panels.split(","))) if panels else None,
        select=tuple(map(int, select.split(","))) if select else None,
        params=params_of(puzzle, name, PART_SCENES.get(scene))
        | {key: int(value) for key, value in options.items()},
    )


def figure_data(puzzle: Puzzle, spec: Spec) -> dict[str, Any]:
    """Stores the figure's frames, and returns what its element needs."""
    frames, numbers, panels = _staged(puzzle, spec)
    step = range(len(frames))[spec.step]
    whole, every_cell = pack(frames)
    opening, its_cells = pack([frames[step]])
    opening["steps"] = whole["steps"]
    data: dict[str, Any] = {
        "opening": [opening, b64encode(its_cells).decode()],
        "step": step,
        "origin": {
            "year": puzzle.year,
            "day": puzzle.day,
            "scene": spec.scene,
            "source": source_of(puzzle, spec.input),
            "params": spec.params,
            "frames": numbers,
            "panels": panels,
        },
    }
    if len(frames) > 1:
        data["src"] = store_packed(whole, every_cell)
    if data["origin"]["source"]["kind"] == "example":
        data["origin"]["text"] = text_of(puzzle, spec.input)
    askable = list(_askable(frames))
    cells = askable if len(askable) <= MOST_EXPLANATIONS else []
    if spec.select:
        x, y = spec.select
        chosen = [cell for cell in askable if cell[2:] == (x, y)]
        panel = next((cell[1] for cell in chosen if cell[0] == step), None)
        if panel is None:
            raise LookupError(f"{spec.scene} cannot explain the cell {x},{y}")
        data["cell"] = {"panel": panel, "x": x, "y": y}
        # Inline, so that opening the figure fetches no other explanation.
        data["explanation"] = plain(explain(frames[step], panel, x, y))
        cells = cells or chosen
    if cells:
        answers = {
            ",".join(map(str, cell)): plain(explain(frames[cell[0]], *cell[1:]))
            for cell in cells
        }
        data["explanations"] = store_packed(answers, b"")
    return data


def thumbnail(puzzle: Puzzle, spec: Spec) -> str:
    """The address of one panel of one frame."""
    frame = _staged(puzzle, spec)[0][spec.step]
    return store_packed(*pack([Frame(frame.caption, frame.panels[:1])]))


def _staged(
    puzzle: Puzzle, spec: Spec
) -> tuple[list[Frame], list[int], list[int]]:
    """The chosen frames, and the scene's own numbers for frames and panels."""
    frames = stage(puzzle, spec.scene, text_of(puzzle, spec.input), spec.params)
    numbers = list(range(len(frames))[spec.frames])
    panels = spec.panels or list(range(max(len(f.panels) for f in frames)))
    chosen = [
        Frame(f.caption, [f.panels[at] for at in panels if at < len(f.panels)])
        for f in frames[spec.frames]
    ]
    return chosen, numbers, panels


def _askable(frames: list[Frame]) -> Iterator[tuple[int, int, int, int]]:
    for number, frame in enumerate(frames):
        for index, panel in enumerate(frame.panels):
            if isinstance(panel, Grid) and panel.explain:
                for y in range(panel.height):
                    yield from (
                        (number, index, x, y) for x in range(panel.width)
                    )


def store_packed(data: object, cells: bytes) -> str:
    """JSON, a zero byte and the cells, deflated: few hosts compress data."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return store_asset(zlib.compress(text.encode() + b"\0" + cells, 9), ".bin")
