"""Las cajas, vistas desde arriba."""

from collections.abc import Sequence

from pasoapaso.scenes import Axis, Key, Mark, Plot, Rect, Role
from pasoapaso.y2021.day22.solution import Box, Step

KEYS = [
    Key("Encendido", "strong"),
    Key("Apagado, a trazos", "muted"),
    Key("Este paso", "active"),
]


def verb(step: Step) -> str:
    """«enciende» o «apaga»."""
    return "enciende" if step.on else "apaga"


def rect(box: Box, role: Role, label: str = "", outline: bool = False) -> Rect:
    """La planta de la caja."""
    (x1, x2), (y1, y2), _ = box
    return Rect(x1, y1, x2, y2, role, label, outline)


def hull(steps: list[Step]) -> Box:
    """La menor caja que contiene todos los pasos."""
    return tuple(
        (min(start for start, _ in axis), max(stop for _, stop in axis))
        for axis in zip(*(step.box for step in steps), strict=True)
    )


def tiles(found: Sequence[tuple[Box, Step]], labels: bool) -> list[Mark]:
    """Los trozos encendidos, con su borde y el número de su paso."""
    fills = [rect(box, "soft", str(step.line) * labels) for box, step in found]
    return [*fills, *(rect(box, "strong", outline=True) for box, _ in found)]


def plan(
    space: Box, marks: Sequence[Mark], legend: Sequence[Key], title: str = ""
) -> Plot:
    """Las marcas, sobre los ejes x e y de ese espacio."""
    (x1, x2), (y1, y2), _ = space
    x, y = Axis(x1, x2, "x"), Axis(y1, y2, "y")
    # Un espacio muy alargado, a escala, sería una raya.
    to_scale = 1 / 3 < (x2 - x1) / (y2 - y1) < 3
    return Plot(x, y, marks, legend, title, to_scale, aspect=1.2)
