"""Quién tiene la culpa de que un coche no avance."""

from pasoapaso.scenes import Explanation, Role, paint
from pasoapaso.spanish import count
from pasoapaso.y2021.day25.program import EAST, SOUTH, Place
from pasoapaso.y2021.day25.solution import City, Traffic, step, ways

NAMES = {EAST: "este", SOUTH: "sur"}
MOST_MARKED = 1200


class Roads:
    """El mapa en un instante, para consultarlo casilla a casilla."""

    def __init__(self, city: City, traffic: Traffic) -> None:
        self.width, self.height = len(city[0]), len(city)
        layers = [*traffic, traffic[1]]
        self.cells = paint(layers, self.width, self.height, self.width)

    def heading(self, place: Place) -> Place | None:
        """Hacia dónde va el coche de esa casilla, si lo hay."""
        return (None, EAST, SOUTH)[self.cells[place[1] * self.width + place[0]]]

    def beside(self, place: Place, heading: Place, sign: int = 1) -> Place:
        """La casilla de delante o, con `sign` a −1, la de detrás."""
        (x, y), (dx, dy) = place, heading
        return (x + sign * dx) % self.width, (y + sign * dy) % self.height


def why(city: City, traffic: Traffic, x: int, y: int) -> Explanation:
    """Qué pasará en la casilla (x, y) en el paso siguiente, y por qué."""
    here, now = (x, y), Roads(city, traffic)
    heading = now.heading(here)
    later = Roads(city, step(traffic, *ways(city))).heading(here)
    if not heading:
        if not later:
            return Explanation("Es un hueco, y en este paso no entrará nadie.")
        return Explanation(
            f"Es un hueco. Lo ocupará el coche que va al {NAMES[later]}.",
            [(*now.beside(here, later, -1), "good")],
        )

    going, ahead = f"Va al {NAMES[heading]}", now.beside(here, heading)
    if later != heading:
        reason = "tiene hueco"
        if now.heading(ahead):
            reason = "el de delante, que va al este, se aparta antes"
        return Explanation(f"{going} y {reason}: avanzará.", [(*ahead, "good")])
    if not now.heading(ahead):
        return Explanation(
            f"{going} y tiene hueco, pero se lo quitará el que va al este, que "
            "se mueve antes: esperará.",
            [(*ahead, "ink"), (*now.beside(ahead, EAST, -1), "bad")],
        )
    return _queue(now, here, going)


def _queue(now: Roads, place: Place, going: str) -> Explanation:
    """Sigue la cola hasta un hueco, o hasta que se cierra sobre sí misma."""
    ranks: dict[Place, int] = {}
    while (heading := now.heading(place)) and place not in ranks:
        ranks[place] = len(ranks)
        place = now.beside(place, heading)
    entrance = ranks.get(place, len(ranks))
    marked: list[tuple[int, int, Role]] = [
        (*car, "bad" if rank >= entrance else "ink")
        for car, rank in ranks.items()
        if 0 < rank <= MOST_MARKED
    ]
    if ring := len(ranks) - entrance:
        return Explanation(
            f"{going}, pero su cola acaba en un anillo de "
            f"{count(ring, 'coche')} que da la vuelta al mapa: no se moverá "
            "nunca más.",
            marked,
        )
    return Explanation(
        f"{going}, pero tiene delante una cola de "
        f"{count(len(ranks) - 1, 'coche')} hasta el primer hueco: esperará.",
        [*marked, (*place, "good")],
    )
