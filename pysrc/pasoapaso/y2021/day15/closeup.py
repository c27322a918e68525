"""Una cueva pequeña, de cerca: cada casilla con su número y su flecha."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import Grid, Key, Ramp, Role
from pasoapaso.scenes.searches import wavefront
from pasoapaso.y2021.day15.explain import arrow, why_small
from pasoapaso.y2021.day15.solution import Cave
from pasoapaso.y2021.day15.survey import Survey, previous


def inside(cave: Cave) -> list[int]:
    """Las casillas que no son pared, en el orden en que se leen."""
    return [cell for cell, risk in enumerate(cave.risks) if risk]


def risk_map(cave: Cave, title: str = "Riesgo de cada casilla") -> Grid:
    """El mapa tal cual, con más color donde hay más riesgo."""
    risks = [cave.risks[cell] for cell in inside(cave)]
    return Grid(
        cave.width,
        bytes(risk - 1 for risk in risks),
        [],
        title,
        Ramp("Riesgo", "1", "9", top=8),
        labels=[str(risk) for risk in risks],
    )


def close_up(survey: Survey, now: int, traced: Sequence[int]) -> list[Grid]:
    """Los riesgos y, al lado, los totales hasta `now` y un tramo de la ruta."""
    (cave, totals, _), xy = survey, survey.xy
    seen = [cell for cell in inside(cave) if survey.offered(cell) <= now]
    steps = list(pairwise(traced)) or [
        (previous(cave, totals, cell), cell) for cell in seen if cell
    ]
    role: Role = "active" if traced else "plain"
    ground = Grid(
        cave.width,
        bytes(cave.width * cave.height),
        [Key("", "empty")],
        "Total desde la salida",
        marks=[arrow(xy(a), xy(b), role) for a, b in steps],
        explain=partial(why_small, survey, now),
    )
    visits = {xy(cell): (survey.offered(cell), totals[cell]) for cell in seen}
    return [risk_map(cave), wavefront(ground, visits, now, [*map(xy, traced)])]
