"""Una cueva pequeña, de cerca: cada casilla con su número y su flecha."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import Grid, Key, Mark, Ramp
from pasoapaso.y2021.day15.explain import arrow, why_small
from pasoapaso.y2021.day15.solution import Cave
from pasoapaso.y2021.day15.survey import Survey, previous

LEGEND = [
    Key("", "empty"),
    Key("Frontera", "pending"),
    Key("Se cierra ahora", "active"),
    Key("Cerrada", "soft"),
    Key("Ruta", "strong"),
]
UNSEEN, FRONTIER, CLOSING, SETTLED, ROUTE = range(5)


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


class Closeup:
    """Dibuja los riesgos y, al lado, los totales que ya se conocen."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey

    def draw(self, now: int, traced: Sequence[int]) -> list[Grid]:
        """Los paneles con el total `now` y ese tramo de la ruta final."""
        survey = self.survey
        cave, totals, _ = survey
        states = {cell: self._state(cell, now, traced) for cell in inside(cave)}
        steps = list(pairwise(traced)) or [
            (previous(cave, totals, cell), cell)
            for cell, state in states.items()
            if cell and state != UNSEEN
        ]
        marks: list[Mark] = [
            arrow(survey.xy(a), survey.xy(b), "active" if traced else "plain")
            for a, b in steps
        ]
        found = Grid(
            cave.width,
            bytes(states.values()),
            LEGEND,
            "Total desde la salida",
            labels=[
                "" if state == UNSEEN else str(totals[cell])
                for cell, state in states.items()
            ],
            marks=marks,
            explain=partial(why_small, survey, now),
        )
        return [risk_map(cave), found]

    def _state(self, cell: int, now: int, traced: Sequence[int]) -> int:
        total = self.survey.totals[cell]
        if cell in traced:
            return ROUTE
        if total > now:
            return FRONTIER if self.survey.offered(cell) <= now else UNSEEN
        return CLOSING if total == now and not traced else SETTLED
