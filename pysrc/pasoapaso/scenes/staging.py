"""Pone en marcha una escena de un día sobre una entrada."""

from functools import partial

from pasoapaso.catalog import Answer, Params, Puzzle
from pasoapaso.errors import NoSolution
from pasoapaso.estimates import foresee
from pasoapaso.runner import read, resolve
from pasoapaso.scenes.frames import Frame, Frames
from pasoapaso.scenes.panels import Explanation, Grid

PART_SCENES = {"part1": 1, "part2": 2}


def stage(
    puzzle: Puzzle,
    scene: str,
    text: str,
    params: Params,
    answer: Answer | None = None,
) -> list[Frame]:
    """Todos los fotogramas de `play`."""
    return list(play(puzzle, scene, text, params, answer))


def play(
    puzzle: Puzzle,
    scene: str,
    text: str,
    params: Params,
    answer: Answer | None = None,
) -> Frames:
    """Los fotogramas de la escena, o los que llegó a dar si no hay solución.

    La escena que acepta `answer` la recibe, y se ahorra volver a calcularla.
    """
    if part := PART_SCENES.get(scene):
        params = resolve(puzzle, part, params)
    model = read(puzzle, text)
    if part:
        foresee(puzzle, part, model, params)
    draw = getattr(puzzle.module("scenes"), scene)
    if "answer" in (draw.__kwdefaults__ or {}):
        draw = partial(draw, answer=answer)
    frame = None
    try:
        for frame in draw(model, **params):
            yield frame
    except NoSolution:
        if frame is None:
            raise


def explain(frame: Frame, panel: int, x: int, y: int) -> Explanation | None:
    """La explicación de una casilla, si existe y su panel sabe darla."""
    grid = frame.panels[panel] if panel < len(frame.panels) else None
    if not (isinstance(grid, Grid) and grid.explain):
        return None
    inside = 0 <= x < grid.width and 0 <= y < grid.height
    return grid.explain(x, y) if inside else None
