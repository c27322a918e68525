"""Lo que cuesta simular el suelo."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day24.solution import Route, flip, floor_for

SHORT_ROUTE = 100


def part2(routes: list[Route], *, days: int) -> None:
    """Se paga por baldosa y por día."""
    # Con caminos cortos nos ahorramos seguirlos: no salen de este cuadrado.
    corners = {(-SHORT_ROUTE, -SHORT_ROUTE), (SHORT_ROUTE, SHORT_ROUTE)}
    is_short = max(map(len, routes)) <= SHORT_ROUTE
    _, _, width, height = floor_for(corners if is_short else flip(routes), days)
    afford(
        f"Simular un suelo de {width} × {height} baldosas",
        operations=width * height * days // 25,
        memory=width * height * 5,
    )
