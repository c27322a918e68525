"""De dónde viene un punto, y adónde lo lleva el pliegue siguiente."""

from collections.abc import Callable
from math import dist

from pasoapaso.scenes import Explanation, Link, Mark, Point
from pasoapaso.spanish import count, first_few, number
from pasoapaso.y2021.day13.desk import Spot, moved
from pasoapaso.y2021.day13.solution import Crease, Dot, Dots, Sheet, reflect

MOST_NAMED = 3


def landing(dot: Dot, *creases: Crease) -> Dot:
    """Dónde acaba un punto tras esos pliegues."""
    for axis, at, _ in creases:
        dot = moved(dot, axis, reflect(dot[axis], at))
    return dot


def fate(dots: Dots, crease: Crease, dot: Dot) -> str:
    """Lo que el pliegue le hace a ese punto."""
    axis, at, _ = crease
    value, twin = dot[axis], moved(dot, axis, 2 * at - dot[axis])
    if value < at:
        visit = f" Le cae encima {twin}." if twin in dots else ""
        return f"{dot} está antes del pliegue y no se mueve.{visit}"
    gap = number(value - at)
    return (
        f"{dot} se pasa del pliegue en {gap}, así que su {'xy'[axis]} queda en "
        f"{number(at)} − {gap} = {number(twin[axis])}. Allí "
        + (
            "ya había un punto: se funden."
            if twin in dots
            else "no había nada."
        )
    )


def origin(sheet: Sheet, done: int, dot: Dot) -> str:
    """Qué puntos de la entrada se apilan ahí tras `done` pliegues."""
    creases = sheet.creases[:done]
    sources = sorted(d for d in sheet.dots if landing(d, *creases) == dot)
    if sources == [dot]:
        return f"{dot} no se ha movido, ni le ha caído nada encima."
    names = first_few(sources, MOST_NAMED)
    amount = count(len(sources), "punto")
    return f"En {dot} hay {amount} de la entrada: {names}."


def why_nearest(
    dots: list[Dot],
    seen_at: Callable[[Dot], Spot],
    story: Callable[[Dot], str],
    x: int,
    y: int,
) -> Explanation:
    """La historia del punto más cercano al lugar que se ha tocado."""
    dot = min(dots, key=lambda dot: dist(seen_at(dot), (x, y)))
    marks: list[Mark] = [
        Link(x, y, *seen_at(dot), "bad"),
        Point(*seen_at(dot), "bad"),
    ]
    return Explanation(story(dot), marks=marks)
