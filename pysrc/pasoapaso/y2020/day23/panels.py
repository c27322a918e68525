"""El círculo, dibujado como un corro con flechas y como la tabla que es."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Role,
    diagram,
    on_ring,
)
from pasoapaso.y2020.day23.solution import Cup, Ring, behind

Roles = Mapping[Cup, Role]
# Los puestos de un corro: una taza, o `None` por un tramo que no se dibuja.
Seats = Sequence[Cup | None]

WHOLE = 9  # Hasta aquí, se dibujan todas las tazas.
SLOTS = [Key("", "empty"), Key("Casilla recién escrita", "pending")]


def seating(after: Ring, cups: Sequence[Cup]) -> Seats:
    """El corro desde `cups[0]`: entero, o solo esas tazas si es grande."""
    if len(after) - 1 <= WHOLE:
        return [cups[0], *behind(after, cups[0])]
    seats: list[Cup | None] = []
    for cup, following in pairwise([*dict.fromkeys(cups), cups[0]]):
        seats += [cup] if after[cup] == following else [cup, None]
    return seats


def circle(
    seats: Seats,
    roles: Roles,
    legend: Sequence[Key],
    rewired: Mapping[Cup, Cup] | None = None,
) -> Plot:
    """El corro, en el sentido del reloj; `rewired` son las flechas nuevas."""
    places = [on_ring(at, len(seats)) for at in range(len(seats))]
    marks: list[Mark] = []
    for at, cup in enumerate(seats):
        here, ahead = places[at], places[(at + 1) % len(seats)]
        if cup and rewired and cup in rewired:
            ahead = places[seats.index(rewired[cup])]
            marks.append(Link(*here, *ahead, "active", arrow=True, bend=-0.12))
        elif cup and seats[(at + 1) % len(seats)]:
            marks.append(Link(*here, *ahead, arrow=True))
        else:
            marks.append(Link(*here, *ahead, "muted"))
    for place, cup in zip(places, seats, strict=True):
        role = roles.get(cup, "empty") if cup else "empty"
        marks.append(Point(*place, role, str(cup or "…")))
    xs, ys = (-1.2, 1.2), (-1, 1)
    # Las etiquetas largas necesitan todo el ancho de un teléfono.
    short = all(cup and cup <= WHOLE for cup in seats)
    return diagram(xs, ys, marks, legend, same_scale=short, aspect=1.5)


def slots(after: Ring, written: Sequence[Cup] = ()) -> Grid:
    """La tabla de un círculo pequeño: bajo cada taza, la que la sigue."""
    cups, following = range(1, len(after)), list(after)
    return Grid(
        len(cups),
        bytes(cup in written for cup in cups),
        SLOTS,
        "Debajo de cada taza, la que la sigue",
        labels=[str(following[cup]) for cup in cups],
        columns=[str(cup) for cup in cups],
        explain=partial(_why, following),
    )


def _why(after: list[Cup], x: int, _: int) -> Explanation:
    cup, following = x + 1, after[x + 1]
    return Explanation(
        f"Detrás de la taza {cup} va la {following}. Para seguir, mira la "
        f"casilla {following}: lleva a la {after[following]}.",
        [(following - 1, 0, "ink")],
    )
